"""Compares what the program does with what a release promised."""
import os
from pathlib import Path

from program import InTempFolder


class Recorded(InTempFolder):
    maxDiff = None

    def expect_kept(self, name, lines):
        """Each line of the file must be among `lines`, which may be more. HEXSTOCK_RECORD=1 writes the file anew."""
        file = Path(__file__).parent / name
        if os.environ.get("HEXSTOCK_RECORD"):
            file.write_text("".join(f"{line}\n" for line in sorted(lines)), "utf-8")
        promised = set(file.read_text("utf-8").splitlines())
        self.assertTrue(promised)
        self.assertEqual(sorted(promised - lines), [], f"{name} promises these. See docs/file-format.md.")
