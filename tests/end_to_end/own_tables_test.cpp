#include <gmock/gmock.h>

#include "end_to_end/world.hpp"

namespace hexstock::test {
namespace {

/// Forest in the middle, and swamp around it.
std::string with_two_biomes(const std::string& sections) {
  return "grid: {radius: 6}\nbiomes: {}\nterrain: {method: transitions, preset: [{hex: 006-006, radius: 6, terrain: "
         "swamp}, "
         "{hex: 006-006, radius: 3, terrain: forest}]}\n" +
         sections;
}

std::string listed(const World& world, const std::string& expression, const std::string& source) {
  return world.value("SELECT group_concat(x, ', ') FROM (SELECT DISTINCT " + expression + " x FROM " + source +
                     " ORDER BY 1)");
}

TEST(OwnTables, APrintedBestiaryKeepsItsRanges) {
  const World world(with_two_biomes("encounters: {die: d100, bestiary: t.md}"));
  world.write("t.md", "| d20 | Encounter |\n|--|--|\n| 1-16 | wolves |\n| 17-19 | bandits |\n| 20 | dragon |\n");
  EXPECT_THAT(world.run()["warnings"], testing::IsEmpty());
  EXPECT_EQ(listed(world, "text || ' ' || roll_min || '-' || roll_max", "encounters"),
            "bandits 81-95, dragon 96-100, wolves 1-80");
}

/// The texts of a world whose id and prompt lines have this spelling of an accented letter.
std::string texts_with(const std::string& letter, const std::string& edition) {
  const World world(edition +
                    "grid: {radius: 3}\nslots: {landmark: {Lair: 100%}}\nhexfill: {table: t.csv}\n"
                    "text: {tables: [p.txt]}");
  world.write("t.csv", "id,category,key_prompt\nf" + letter + "e,Lair,[1d1000] [haunt]\n");
  world.write("p.txt", ">>haunt\ncaf" + letter + "\nmill\nford\n");
  world.run();
  return listed(world, "label || hexfill_entry || hexfill_text", "hexes");
}

TEST(OwnTables, RollAlikeHoweverAnAccentIsSaved) {
  EXPECT_EQ(texts_with("e\u0301", "edition: 2\n"), texts_with("\u00E9", "edition: 2\n"));
}

TEST(OwnTables, KeepTheirOwnAccentsInTheFirstEdition) {
  EXPECT_THAT(texts_with("e\u0301", ""), testing::HasSubstr("cafe\u0301"));
}

TEST(OwnTables, MatricesStockEachBiomeFromItsOwnColumn) {
  const World world(with_two_biomes("slots: {table: slots.csv}\nhexfill: {table: t.csv, default_min: 0}"));
  world.write("slots.csv", "d6,Woods,Swamp\n1-3,Lair,Lair\n4-6,Ruin,Nothing\n");
  world.write("t.csv", "Monster,Category,Woods,Swamp,City\nwolf,Lair,1-6,-,\nhag,Lair,-,1-6,\nmill,Ruin,1-6,1-6,\n");
  world.run();
  EXPECT_EQ(listed(world, "biome || ' ' || ifnull(hexfill_entry, 'none')", "hexes"),
            "forest mill, forest wolf, swamp hag, swamp none");
}

TEST(OwnTables, TerrainByDiceEqualsTerrainByWeights) {
  const World world("grid: {radius: 6}\nterrain: {method: transitions, table: t.csv}");
  world.write("t.csv", "from,to,weight\nforest,forest,5\nforest,swamp,1\nswamp,forest,2\nswamp,swamp,4\n");
  world.run();
  const auto by_weights = world.content();
  for (const char* csv : {"from,d6,to\nforest,1-5,forest\nforest,6,swamp\nswamp,1-2,forest\nswamp,3-6,swamp\n",
                          "to,forest,swamp\nforest,1-5,1-2\nswamp,6,3-6\n",
                          "d6,forest,swamp\n1-2,forest,forest\n3-5,forest,swamp\n6,swamp,swamp\n"}) {
    world.write("t.csv", csv);
    EXPECT_THAT(world.run()["warnings"], testing::IsEmpty());
    EXPECT_EQ(differences(by_weights, world.content()), "") << csv;
  }
}

TEST(OwnTables, WeatherByDiceEqualsWeatherByWeights) {
  const World world(with_two_biomes("travel: {weather: rolled, weather_table: t.csv}"));
  world.write("t.csv", "weather,weight,time\nfog,15,2\nsun,21,1\n");
  world.run();
  const std::string by_weights = world.call("travel", {"001-006", "011-006"});
  world.write("t.csv", "2d6,Result,time\n2-4,fog,2\n5-6,fog,2\n7+,sun,1\n");
  EXPECT_EQ(world.call("travel", {"001-006", "011-006"}), by_weights);
}

TEST(OwnTables, ARunSaysWhenACategoryHasSlotsAndNoRows) {
  const World world(with_two_biomes("slots: {landmark: {Lair: 50%, Ruin: 50%}}\nhexfill: {table: t.csv}"));
  world.write("t.csv", "id,category\nwolf,lair\n");
  EXPECT_THAT(world.attempt("run").err, testing::ContainsRegex("t.csv has no rows for Ruin \\([0-9]+ slots\\),"));
}

TEST(OwnTables, AHexDescribeLineOfWeightZeroIsInOneHex) {
  const World world(
      with_two_biomes("slots: {landmark: {Lair: 100%}}\nhexfill: {table: t.csv}\ntext: {tables: [t.txt]}"));
  world.write("t.csv", "id,category,prompt\nden,Lair,[loot]\n");
  world.write("t.txt", ";loot\n0,crown\n1,rags\n");
  world.run();
  EXPECT_EQ(world.value("SELECT count(*) FROM hexes WHERE hexfill_text = 'crown'"), "1");
}

TEST(OwnTables, EmphasisShowsInEveryExport) {
  const World world(
      with_two_biomes("slots: {landmark: {Lair: 5%}}\nhexfill: {table: t.csv}\ntext: {}\nencounters: {}"));
  world.write("t.csv", "id,category,prompt,encounter_prompt\nden,Lair,A **troll *Bob*** <b>,a **troll** <b>\n");
  world.run();
  const auto exported = [&](const std::string& format) {
    world.call("export", {"--format", format, "--to", world.path(format)});
    std::string all;
    for (const auto& file : std::filesystem::recursive_directory_iterator(world.path(format))) {
      if (file.is_regular_file()) all += world.read(file.path());
    }
    return all;
  };
  EXPECT_THAT(exported("markdown"), testing::HasSubstr("A **troll *Bob*** &lt;b>"));
  EXPECT_THAT(exported("foundry"), testing::HasSubstr(R"(a \u003cstrong>troll\u003c/strong> &lt;b&gt;)"));
  EXPECT_THAT(exported("atlas"), testing::HasSubstr(R"(["troll ","","b"],["Bob","","bi"])"));
  world.call("export", {"--format", "pdf", "--to", world.path("book.pdf")});
  EXPECT_THAT(Process({"pdftotext", world.path("book.pdf"), "-"}).wait().out, testing::HasSubstr("A troll Bob <b>"));
}

TEST(OwnTables, AKeyThatWasWrittenElsewhereIsImported) {
  const World world(with_two_biomes("slots: {landmark: {Lair: 50%}}\nhexfill: {table: t.csv}\ntext: {}"));
  world.write("t.csv", "id,category\nden,Lair\n");
  world.run();
  const std::string key = world.write("key.md",
                                      "# Marches\r\nPreface.\r\n## Hex 006-006: The *ferry*\r\nRun by "
                                      "**twins**.\r\n### Prices\r\n```\r\n# 2 sp\r\n```\r\n"
                                      "### Hidden\r\nA tunnel.\r\n\r\n---\r\n\r\n05-06\r\n-----\r\nReeds.\r\n## "
                                      "099-099\r\nFar.\r\n## Appendix\r\nMore.\r\n");
  const Exit first = world.attempt("import", {key});
  EXPECT_THAT(first.err, testing::AllOf(testing::HasSubstr("key.md:2: is under no heading"),
                                        testing::HasSubstr("key.md:17: The hex 099-099")));
  world.run({"--force"});
  EXPECT_EQ(world.value("SELECT hexfill_title || '|' || hexfill_text || '|' || hexfill_hidden_text FROM hexes WHERE "
                        "label = '006-006'"),
            "The ferry|Run by **twins**.\n**Prices**\n```\n# 2 sp\n```|A tunnel.");
  world.replace("key.md", "Reeds", "Rushes");
  EXPECT_THAT(world.attempt("import", {key}).err, testing::HasSubstr("--force"));
  EXPECT_EQ(world.value("SELECT hexfill_text FROM hexes WHERE label = '005-006'"), "Reeds.");
  world.call("import", {key, "--force"});
  EXPECT_EQ(world.value("SELECT hexfill_text FROM hexes WHERE label = '005-006'"), "Rushes.");
}

TEST(OwnTables, AConflictCopyAmongModulesIsNamed) {
  const World world(World::Template{"mosaic"});
  world.write("tables/modules/eel-moot (conflicted copy 2024-02-04).yaml", world.read("tables/modules/eel-moot.yaml"));
  EXPECT_THAT(world.attempt("check").err, testing::HasSubstr("conflict copy of tables/modules/eel-moot.yaml"));
}

}  // namespace
}  // namespace hexstock::test
