#include "core/names.hpp"
#include "workshop.hpp"

namespace hexstock::stages::terrain {
namespace {

using testing::AllOf;
using testing::HasSubstr;

std::string faults_in(const std::string& table, Method method = Method::ground_rules) {
  Workshop shop(method, 4, 4);
  shop.use_table(table);
  return shop.faults();
}

std::vector<std::string> map_from(const std::string& table, Method method = Method::transitions) {
  Workshop shop(method, 20, 20);
  shop.use_table(table);
  return terrain_names(shop.make());
}

TEST(TerrainTables, WeightsPercentagesAndDieRangesGiveTheSameMap) {
  const auto by_weight = map_from("from,weight,to\nhills,3,hills\nhills,1,swamp\nswamp,1,hills\nswamp,1,swamp\n");
  EXPECT_EQ(by_weight, map_from("From,Percent,To\nhills,75%,hills\nhills,25%,swamp\nswamp,50%,hills\nswamp,50%,swamp"));
  EXPECT_EQ(by_weight, map_from("table,min,max,terrain\nhills,01,75,hills\nhills,76,00,swamp\n"
                                "swamp,1,,hills\nswamp,2,2,swamp\n"));
  EXPECT_NEAR(std::ranges::count(by_weight, "hills"), 400 * 2 / 3.0, 45);
}

TEST(TerrainTables, TheOrderOfRowsDoesNotMatter) {
  for (const auto& [method, file] : {std::pair{Method::ground_rules, "terrain/ground_rules.csv"},
                                     std::pair{Method::transitions, "terrain/transitions.csv"}}) {
    std::vector<std::string> lines = split(test::MemoryFiles().text(File::built_in(file)), '\n');
    const auto forward = map_from(join(lines, "\n"), method);
    std::reverse(lines.begin() + 1, lines.end());
    EXPECT_EQ(forward, map_from(join(lines, "\n"), method));
  }
}

TEST(TerrainTables, TheBuiltInOnesGiveNoWarning) {
  for (const Method method : {Method::ground_rules, Method::transitions}) {
    Workshop shop(method, 4, 4);
    shop.make();
    EXPECT_THAT(shop.warnings, testing::IsEmpty());
  }
}

TEST(TerrainTables, AMissingTableAndAnUnknownOneAreNamed) {
  EXPECT_THAT(
      faults_in("table,terrain\n1,plain\n2,ocean\n3,plain\n4,forest\nA8,mountain\n6,desert\n7,swamp\n"),
      AllOf(HasSubstr("rules.csv:1: the table A5 is missing"), HasSubstr("rules.csv:6: there is no table \"A8\"")));
}

TEST(TerrainTables, GapsOverlapsAndBackwardRangesAreNamedWithTheirLine) {
  EXPECT_THAT(faults_in("from,min,max,to\nhills,1,3,hills\nhills,6,8,hills\nhills,8,9,hills\nhills,12,10,hills\n"
                        "hills,,,hills\n",
                        Method::transitions),
              AllOf(HasSubstr("rules.csv:3: the table \"hills\" has a gap: no row takes a roll of 4 to 5"),
                    HasSubstr("rules.csv:4: the table \"hills\" has an overlap: line 3 also takes a roll of 8"),
                    HasSubstr("rules.csv:5: the range 12 to 10 runs backwards"),
                    HasSubstr("rules.csv:6: \"hills\" has no min and max")));
}

TEST(TerrainTables, ARerollThatCouldNeverEndIsNamedWithItsLine) {
  EXPECT_THAT(faults_in("table,terrain\n1,plain\n2,ocean\n3,coastline\n3,ocean\n4,forest\n5,hills\n6,desert\n7,bog\n"),
              AllOf(HasSubstr("rules.csv:4: the table A3 gives no land"), HasSubstr("would never end")));
  EXPECT_THAT(faults_in("table,terrain\n1,plain\n2,ocean\n3,plain\n4,forest\n5,hills\n6,swamp\n7,bog\n"),
              HasSubstr("rules.csv:7: the table \"6\" has no result that can come up"));
}

TEST(TerrainTables, BadCellsAreAllReported) {
  EXPECT_THAT(faults_in(pure_tables("A3,heavy,plain,3\nA3,1,plain,9\nA3,1,glimmer,\n")),
              AllOf(testing::ContainsRegex("rules.csv:9: [^\n]*heavy"), HasSubstr("rules.csv:10: the code \"9\""),
                    HasSubstr("rules.csv:11: \"glimmer\" needs a code")));
}

TEST(TerrainTables, ATransitionToNowhereIsNamedWithARemedy) {
  EXPECT_THAT(faults_in("from,to\nswamp,swamp\nswamp,swmap\n", Method::transitions),
              AllOf(HasSubstr("rules.csv:3: \"swmap\" has no rows"), HasSubstr("Did you mean \"swamp\"?")));
  EXPECT_THAT(faults_in("from,to\n", Method::transitions), HasSubstr("rules.csv:1: the table has no rows"));
}

TEST(TerrainTables, PercentagesThatMissAHundredAreScaledWithAWarning) {
  Workshop shop(Method::transitions, 4, 4);
  shop.use_table("from,weight,to\nhills,90%,hills\n");
  shop.make();
  EXPECT_THAT(shop.warnings, testing::ElementsAre(HasSubstr("rules.csv:2: the table \"hills\" adds up to 90%")));
}

TEST(TerrainTables, AFeaturesRowMustNameATerrainOnce) {
  Workshop shop(Method::ground_rules, 4, 4);
  shop.settings.features = shop.files.add("features.csv", "terrain,ruin\nforest,1%\nA4,2%\nmedow,1%\n");
  EXPECT_THAT(shop.faults(), AllOf(HasSubstr("features.csv:3: \"A4\" has a row already"),
                                   HasSubstr("features.csv:4: there is no terrain \"medow\"")));
}

}  // namespace
}  // namespace hexstock::stages::terrain
