"""The reference pages and the man page."""
import re

from program import HEXSTOCK, SOURCE, InTempFolder

PAGES = ["config", "layers", "commands"]


class References(InTempFolder):
    def test_the_committed_pages_are_what_the_program_gives(self):
        stale = [page for page in PAGES if (SOURCE / f"docs/{page}.md").read_text("utf-8") != self.describe(page)]
        self.assertEqual(stale, [], "These pages of docs/ are out of date. Run: cmake --build build --target docs")

    def test_every_key_column_and_argument_has_help(self):
        for page in PAGES:
            for table in re.findall(r"(?:^\|.*\n)+", self.describe(page), re.MULTILINE):
                head, _, *rows = [re.split(r"(?<!\\)\|", line) for line in table.splitlines()]
                for row in rows if " Meaning " in head else []:
                    self.assertRegex(row[head.index(" Meaning ")], r"\w", f"{row[1]} in {page}")

    def test_every_link_leads_to_a_file_and_a_heading(self):
        for page in PAGES:
            for name, heading in re.findall(r"\]\(([^#)]*)#?([^)]*)\)", self.describe(page)):
                target = SOURCE / "docs" / (name or f"{page}.md")
                self.assertTrue(target.exists(), target)
                if heading:
                    self.assertIn(f"\n## {heading}\n", target.read_text("utf-8"))

    def test_the_man_page_sets_without_warnings_and_has_every_option(self):
        (self.folder / "hexstock.1").write_text(self.describe("man"), "utf-8")
        page = self.attempt("groff", "-man", "-ww", "-Tascii", "-P-cbou", "hexstock.1")
        self.assertEqual(page.stderr, "")
        options = set(re.findall(r"--[a-z-]+", self.call(HEXSTOCK, "run", "--help")))
        self.assertIn("--dry-run", options)
        self.assertEqual([option for option in options if option not in page.stdout], [])
