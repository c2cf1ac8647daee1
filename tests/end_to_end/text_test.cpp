#include <gmock/gmock.h>

#include "end_to_end/world.hpp"

namespace hexstock::test {
namespace {

TEST(RollCommand, ASeedGivesTheSameTextsAsLinesOrAsJson) {
  const TempFolder folder;
  const std::string file = folder.write("t.txt", "\xEF\xBB\xBF>>t\r\n\"[1d1000]\" in the [@biome]\r\n");
  Words command{"roll", file, "--table", "T", "-n", "2000", "--seed", "4", "--fact", "biome=moor"};
  const Exit plain = hexstock(command);
  command.emplace_back("--json");
  const auto texts = nlohmann::json::parse(hexstock(command).out).get<std::vector<std::string>>();
  ASSERT_EQ(texts.size(), 2000);
  EXPECT_THAT(texts.back(), testing::EndsWith("\" in the moor"));
  std::string lines;
  for (const std::string& text : texts) lines += text + '\n';
  EXPECT_EQ(plain.out, lines);
}

TEST(RollCommand, AFolderIsReadWithoutItsNotesAndBackups) {
  const TempFolder folder;
  folder.write("a.txt", ">>a\nold [b]");
  folder.write("b.json", R"({"b": "mill"})");
  folder.write("a.txt~", "[");
  folder.write("README.md", "[");
  EXPECT_EQ(hexstock({"roll", folder.path(), "--prompt", "a [a]"}).out, "an old mill\n");
  EXPECT_EQ(nlohmann::json::parse(hexstock({"roll", folder.path(), "--list", "--json"}).out),
            nlohmann::json({"a", "b"}));
}

TEST(RollCommand, BadInputAndBadUsageExitDifferently) {
  const Exit mistyped = hexstock({"roll", "--table", "rivr name", "--json"});
  EXPECT_EQ(std::tie(mistyped.status, mistyped.out), std::tuple(1, ""));
  EXPECT_THAT(mistyped.err, testing::HasSubstr("Did you mean \"river name\"?"));
  EXPECT_EQ(hexstock({"roll", "nowhere.txt", "--table", "t"}).status, 1);
  EXPECT_EQ(hexstock({"roll"}).status, 2);
  EXPECT_EQ(hexstock({"roll", "--table", "river name", "-n", "-1"}).status, 2);
}

/// Lairs whose texts name the nearest dungeon.
struct LinkedWorld : World {
  LinkedWorld()
      : World(
            "grid: {columns: 12, rows: 12, hex_size: 6 mi}\nregions: {count: 2}\nslots: {landmark: {Lair: 40%}}\n"
            "hexfill: {table: hexfill.csv}\ntext: {tables: [prompts.txt]}\ndungeons: {count: 1}\nrumours: {}\n") {
    write("hexfill.csv", "id,category,key_prompt\nden,Lair,A [colour] den. It fears [nearest Dungeon ?? nothing].\n");
    write("prompts.txt", ">>colour\nochre\ngrey\n");
  }
};

TEST(KeyText, AReferenceFollowsItsTargetsNewName) {
  const LinkedWorld world;
  world.run();
  world.edit("UPDATE hexes SET hexfill = 'Dungeon' WHERE label = '005-005'");
  world.run();
  world.edit("UPDATE dungeons SET name = 'Gloomhold'");
  world.run();
  const auto texts = world.rows("SELECT DISTINCT hexfill_text AS text FROM hexes WHERE hexfill = 'Lair' ORDER BY 1");
  EXPECT_THAT(texts, testing::ElementsAre(Record{{"text", "A grey den. It fears Gloomhold."}},
                                          Record{{"text", "An ochre den. It fears Gloomhold."}}));
}

TEST(KeyText, ARewrittenTextKeepsItsEntryAndCategoryUnderANewSeed) {
  const LinkedWorld world;
  world.run();
  const std::string lairs = world.value("SELECT count(*) FROM hexes WHERE hexfill = 'Lair'");
  world.edit("UPDATE hexes SET hexfill_text = 'Mine' WHERE hexfill = 'Lair'");
  world.run({"--seed", "77"});
  EXPECT_EQ(
      world.value(
          "SELECT count(*) FROM hexes WHERE hexfill_text = 'Mine' AND hexfill = 'Lair' AND hexfill_entry = 'den'"),
      lairs);
}

TEST(KeyText, CheckReportsABadPromptAlongWithTheOtherFaultsOfTheTable) {
  const LinkedWorld world;
  world.write("hexfill.csv", "id,category,key_prompt,weight\nden,Lair,[color],\npit,Lair,,heavy\n");
  EXPECT_THAT(world.attempt("check").err, testing::AllOf(testing::HasSubstr("hexfill.csv:2: \"color\" is not a table"),
                                                         testing::HasSubstr("hexfill.csv:3: weight")));
}

TEST(KeyText, ARewrittenRumourOutlivesANewSeed) {
  const LinkedWorld world;
  world.run();
  world.edit("UPDATE rumours SET text = 'Mine' WHERE fid = (SELECT min(fid) FROM rumours)");
  const std::string mine = "SELECT hex_id, is_true FROM rumours WHERE text = 'Mine'";
  const std::vector<Record> before = world.rows(mine);
  ASSERT_EQ(before.size(), 1);
  world.run({"--seed", "77"});
  EXPECT_EQ(world.rows(mine), before);
}

}  // namespace
}  // namespace hexstock::test
