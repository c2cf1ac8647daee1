#include <map>

#include "core/conflict_copies.hpp"
#include "io/files/disk_files.hpp"
#include "reading.hpp"
#include "text/prompts.hpp"

namespace hexstock::test {
namespace {

class PromptFiles : public testing::Test {
 protected:
  [[nodiscard]] Prompts load(const std::string& name, std::string_view content, const std::string& part = "") const {
    return Prompts::load(io::DiskFiles(), {{name, folder.write(name, content), part}});
  }
  [[nodiscard]] Prompts load_folder() const { return Prompts::load(io::DiskFiles(), {{"p", folder.path()}}); }

  /// The share of the line that gives each text, in percent.
  static std::map<std::string, int> shares(const Prompts& prompts, std::string_view table, const Facts& facts = {}) {
    std::map<std::string, int> found;
    for (int seed = 0; seed < 100; ++seed) {
      Trace trace;
      const std::string text = prompts.roll(table, Dice(seed), facts, &trace);
      found[text] = static_cast<int>(std::lround(100 * trace.back().odds));
    }
    return found;
  }

  TempFolder folder;
};

using Shares = std::map<std::string, int>;

TEST_F(PromptFiles, ASheetIsATableHoweverItIsLaidOut) {
  for (const char* csv : {"Roll,Result\n1-3,wolves\n4,bandits\n", "My beasts\nd4,What comes\n1-3,wolves\n4,bandits\n",
                          "1-3,wolves\n4,bandits\n", "wolves,3\nbandits,1\n", "Beast\nwolves ^3\nbandits\n",
                          "1-3 wolves\n4 bandits\n", "Chance;Name\n75%;wolves\n25%;bandits\n"}) {
    const Prompts prompts = load("beast.csv", csv);
    EXPECT_EQ(shares(prompts, "beast"), (Shares{{"wolves", 75}, {"bandits", 25}})) << csv;
    EXPECT_THAT(prompts.warnings(), IsEmpty()) << csv;
  }
}

TEST_F(PromptFiles, RollsWithoutResultsAreRefused) {
  EXPECT_THAT(error_of([&] { std::ignore = load("beast.csv", "d6\n1-3\n4-5\n6\n"); }),
              HasSubstr("no column of results"));
  EXPECT_EQ(shares(load("die.csv", "d6\nd8\n"), "die"), (Shares{{"d6", 50}, {"d8", 50}}));
}

TEST_F(PromptFiles, MarkdownTablesAreNamedAfterTheirHeadings) {
  const Prompts prompts =
      load("t.md", "# Sky (d4)\n|d4|Result|\n|-|-|\n|1-3|a [bird]|\n|4|—|\n## Bird\n|Result|\n|-|\n|owl|\n");
  EXPECT_EQ(shares(prompts, "sky"), (Shares{{"an owl", 100}, {"", 25}}));
}

TEST_F(PromptFiles, AMarkdownTableWithAnEmptyHeaderKeepsItsFirstRow) {
  for (const char* text :
       {"| | |\n|---|---|\n| 1-3 | wolves |\n| 4 | bandits |\n", "| |\n|-|\n|wolves ^3|\n|bandits|\n"})
    EXPECT_EQ(shares(load("beast.md", text), "beast"), (Shares{{"wolves", 75}, {"bandits", 25}})) << text;
}

TEST_F(PromptFiles, AMatrixRollsOnTheColumnOfTheHexsBiome) {
  for (const char* csv :
       {"d4,swamp,Woods\n1-3,hag,wolves\n4,hag,hag\n", "Result,swamp,Woods\nwolves,-,1-3\nhag,1-4,4\n"}) {
    const Prompts prompts = load("beast.csv", csv);
    EXPECT_EQ(shares(prompts, "beast", {{"biome", "forest"}}), (Shares{{"wolves", 75}, {"hag", 25}})) << csv;
    EXPECT_EQ(shares(prompts, "beast woods"), (Shares{{"wolves", 75}, {"hag", 25}}));
    EXPECT_EQ(prompts.roll("beast", Dice()), "hag");
  }
}

TEST_F(PromptFiles, AFenceOrARemarkDoesNotHideTheDialect) {
  for (const char* text : {"```json\n{\"a\": \"owl\"}\n```\n", "// Mine\n{\"a\": \"owl\"}", "```\na\n  owl\n```"})
    EXPECT_EQ(load("t.txt", text).roll("a", Dice()), "owl") << text;
}

TEST_F(PromptFiles, AFileThatFitsTwoDialectsMustNameOne) {
  const std::string text = "Table: a\n; in coins\n1,000\n";
  EXPECT_THAT(error_of([&] { std::ignore = load("t.txt", text); }),
              AllOf(HasSubstr("text.tables"), HasSubstr("t.txt#inspiration-pad")));
  EXPECT_EQ(load("t.txt", text, "Inspiration Pad").roll("a", Dice()), "1,000");
  EXPECT_THAT(error_of([&] { std::ignore = load("t.txt", text, "perchanse"); }),
              HasSubstr("Did you mean \"perchance\"?"));
}

TEST_F(PromptFiles, ASheetInAFolderBreaksAndReplacesNothing) {
  folder.write("a.txt", ">>a\nowl");
  folder.write("a.csv", "fox\n");
  folder.write("b.csv", "[a]\n");
  folder.write("c.xlsx", "broken");
  folder.write("notes.md", "No tables [here");
  const Prompts prompts = load_folder();
  EXPECT_EQ(prompts.roll("b", Dice()), "owl");
  EXPECT_THAT(prompts.warnings(), ElementsAre(HasSubstr("p/c.xlsx: this is not a workbook"),
                                              HasSubstr("p/a.csv:1: the table \"a\" is hidden by")));
}

TEST_F(PromptFiles, AConflictCopyAndTheTablesThatItHidesAreNamed) {
  folder.write("words.txt", ">>a\nnew\n>>b\nx");
  folder.write("words_conflict-20240204-101112.txt", ">>a\nold\n>>b\nx");
  EXPECT_THAT(load_folder().warnings(),
              ElementsAre(HasSubstr("conflict copy of p/words.txt"),
                          AllOf(HasSubstr("p/words.txt:1: the table \"a\" is hidden"), HasSubstr("1 other"))));
}

TEST(ConflictCopies, EachProgramsNameIsKnown) {
  const auto warnings = [](const std::string& name) {
    return warnings_of_copies({{"p/words.txt"}, {"p/" + name + ".txt"}});
  };
  for (const char* name : {"words (Ann's conflicted copy 2024-02-04)", "words (conflicted copy 2024-02-04 101112)",
                           "words.sync-conflict-20240204-101112-ABCDEFG", "words-DESKTOP-4F2K9QX",
                           "words-Ann's MacBook Air", "words (1)", "words 2", "words - Copy", "Copy of words"}) {
    EXPECT_THAT(warnings(name), ElementsAre(HasSubstr("copy of p/words.txt"))) << name;
  }
  for (const char* name : {"words-north", "words2", "conflicts", "border conflict", "level 2"})
    EXPECT_THAT(warnings(name), IsEmpty()) << name;
}

}  // namespace
}  // namespace hexstock::test
