#include "publish/bundles/markdown.hpp"

#include <gmock/gmock.h>

#include "core/dice.hpp"
#include "publish/small_world.hpp"

namespace hexstock::publish {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

std::string replaced(std::string text, const std::string& from, const std::string& to) {
  return text.replace(text.find(from), from.size(), to);
}

class Markdown : public testing::Test {
 protected:
  [[nodiscard]] std::string exported(const std::string& name = "Westmarch.md") const {
    return markdown_key(world.key_for()).at(name);
  }
  [[nodiscard]] Import imported(const std::string& text, bool force = false) const {
    return plan_import(world, {{"key.md", text}}, force);
  }

  SmallWorld world;
};

TEST_F(Markdown, LinksAReferenceToItsHeading) {
  EXPECT_THAT(exported(), HasSubstr("\n## 000-000\n"));
  EXPECT_THAT(exported(), HasSubstr("Ashford [000-000](Westmarch.md#000-000)"));
}

TEST_F(Markdown, KeepsMarkupAsText) {
  EXPECT_EQ(as_markdown("# <b> [[x]] *a* 6\" nail, R&D\n1. one"),
            "\\# &lt;b> \\[\\[x\\]\\] \\*a\\* 6\" nail, R\\&D\n1\\. one");
}

TEST_F(Markdown, BringsAnyTextBackAsItWas) {
  const std::vector<std::string> pieces{
      "\\", "*",    "#", "# a", "\n",   "\n\n", "<!-- notes 000-000 12345678 -->", "<!-- hexstock ", "-->",
      "é",  "1. a", "_", "`",   "&lt;", "---"};
  for (std::uint64_t trial = 0; trial < 300; ++trial) {
    std::string text = "a";
    for (std::uint64_t k = 0; k < 8; ++k) text += pieces[Dice().with(trial).with(k).below(pieces.size())];
    text += "z";
    std::erase(text, trial % 2 == 0 ? ' ' : '\0');
    const ParsedKey key =
        parse_key(marker({"hexes", "notes", "a b"}, text) + "\n" + as_markdown(text) + "\n\n## Next\n");
    ASSERT_EQ(key.entries.size(), 1) << text;
    EXPECT_FALSE(key.entries[0].is_edited()) << text;
    EXPECT_EQ(key.entries[0].address.row_key, "a b");
  }
}

TEST_F(Markdown, ImportsNothingFromAFileThatAnEditorOnlyResaved) {
  std::string text = "\xEF\xBB\xBF";
  for (const char c : exported()) text += c == '\n' ? " \r\n" : std::string(1, c);
  EXPECT_THAT(imported(text).edits, IsEmpty());
  EXPECT_THAT(imported(text).warnings, IsEmpty());
}

TEST_F(Markdown, ImportsAnEditedEntryOnce) {
  const Import import = imported(replaced(exported(), "A mill town.", "A ruin.\n\nCrows."));
  ASSERT_EQ(import.edits.size(), 1);
  EXPECT_EQ(import.edits[0].address, (Address{"hexes", "hexfill_text", "000-000"}));
  EXPECT_EQ(import.edits[0].text, "A ruin.\n\nCrows.");
  world.set("000-000", {{"hexfill_text", "Changed again in QGIS."}});
  EXPECT_THAT(imported(import.renewed.at(0).text).edits, IsEmpty());
  EXPECT_THAT(imported(import.renewed.at(0).text).warnings, IsEmpty());
}

TEST_F(Markdown, ImportsARoom) {
  const Import import = imported(replaced(exported("Eastmarch.md"), "Zyx dust.", "Bones."));
  EXPECT_EQ(import.edits.at(0).address, (Address{"dungeon_rooms", "text", "r1"}));
}

TEST_F(Markdown, ReportsAnEntryThatChangedOnBothSides) {
  const std::string text = replaced(exported(), "A mill town.", "A ruin.");
  world.set("000-000", {{"hexfill_text", "A port."}});
  EXPECT_THAT(imported(text).edits, IsEmpty());
  EXPECT_THAT(imported(text).warnings, ElementsAre(HasSubstr("hex 000-000 changed on both sides")));
  EXPECT_EQ(imported(text, true).edits.at(0).text, "A ruin.");
}

TEST_F(Markdown, ReportsAnEditThatItCannotImport) {
  EXPECT_THAT(imported(replaced(exported(), "Zyx wolves", "Bears")).warnings,
              ElementsAre(HasSubstr("outside its entries")));
}

TEST_F(Markdown, RefusesFilesThatAreNoRefereesKey) {
  const std::string players = markdown_key(world.key_for(Audience::players)).at("Westmarch.md");
  EXPECT_THAT(test::error_of([&] { std::ignore = imported(players); }), HasSubstr("has no markers"));
  EXPECT_THAT(test::error_of([&] { std::ignore = imported("\ncaf\xE9"); }), HasSubstr("key.md:2: is not UTF-8"));
}

TEST_F(Markdown, IsNotExportedOverUntilItsEditsAreImported) {
  const test::TempFolder folder;
  const auto write = [&] {
    write_folder(folder.path(), "markdown", markdown_key(world.key_for()), false, unimported_fingerprint);
  };
  write();
  const std::string edited = replaced(exported(), "A mill town.", "A ruin.");
  folder.write("Westmarch.md", edited);
  EXPECT_THAT(test::error_of(write), HasSubstr("hexstock import"));
  EXPECT_EQ(folder.read("Westmarch.md"), edited);
  folder.write("Westmarch.md", imported(edited).renewed.at(0).text);
  EXPECT_EQ(test::error_of(write), "");
}

}  // namespace
}  // namespace hexstock::publish
