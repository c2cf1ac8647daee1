#include "core/names.hpp"
#include "core/table.hpp"
#include "rolling.hpp"

namespace hexstock::test {
namespace {

/// The first slip that joining pieces of text can make, or "".
std::string slip_in(const std::string& text) {
  for (const char* slip : {"[", "]", "|", "  ", " ,", " .", ",,", "..", ",.", " a a ", " a an ", " a the ", " the the ",
                           " the a ", " the an ", "The a ", "The the "}) {
    if (text.find(slip) != std::string::npos) return slip;
  }
  for (std::size_t stop = 0; (stop = text.find(". ", stop + 1)) != std::string::npos;) {
    if (text[stop + 2] >= 'a' && text[stop + 2] <= 'z') return text.substr(stop, 10);
  }
  return "";
}

/// Each biome that the row names, and one that has no tables of its own.
std::vector<std::string> biomes_of(const TableRow& row) {
  std::vector<std::string> biomes{"elsewhere"};
  for (const std::string& weighted : split(row.text("biomes"), ';')) biomes.push_back(split(weighted, ':').front());
  return biomes;
}

TEST(BuiltInContent, EveryPromptExpandsCleanlyInEachOfItsBiomes) {
  const MemoryFiles files;
  const Prompts prompts =
      Prompts::load(files, {File::built_in("prompts/words.txt"), File::built_in("prompts/wilds.txt")});
  for (const char* name : {"hexfill.csv", "bestiary.csv"}) {
    Faults faults;
    const Table table(files.table(File::built_in(name)),
                      {{"id"}, {"biomes"}, {"key_prompt"}, {"encounter_prompt"}, {"rumour_prompt"}}, faults);
    ASSERT_GE(table.rows().size(), 120);
    for (const TableRow& row : table.rows()) {
      const Prompt key = prompts.compile(row.text("key_prompt"), row.where());
      for (const char* column : {"key_prompt", "encounter_prompt", "rumour_prompt"}) {
        const Prompt prompt = prompts.compile(row.text(column), row.where());
        for (const std::string& biome : biomes_of(row)) {
          const Dice dice = Dice().with(row.text("id")).with(biome);
          const std::string text = prompts.expand_after(key, dice, prompt, dice, {{"biome", biome}});
          EXPECT_EQ(slip_in(text), "") << row.where().str() << ": " << text;
        }
      }
    }
  }
}

}  // namespace
}  // namespace hexstock::test
