#include <gmock/gmock.h>

#include "stages/peoples/province.hpp"

namespace hexstock::test {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;

TEST(Peoples, CountFortyForEachPointOfScore) {
  EXPECT_EQ(default_peoples().population(3 + 4 + 2, 1), 360);
  EXPECT_EQ(default_peoples({.families = 5, .family_size = 6}).population(9, 2), 540);
}

TEST(Peoples, HaveBothScalesOfModifiers) {
  const Peoples narrow = default_peoples();
  const Peoples wide = default_peoples({.scale = stages::peoples::Scale::wide});
  std::vector<int> narrows;
  std::vector<int> wides;
  for (int score = 2; score <= 19; ++score) {
    narrows.push_back(narrow.modifier(score));
    wides.push_back(wide.modifier(score));
  }
  EXPECT_THAT(narrows, ElementsAre(-2, -2, -2, -2, -1, -1, -1, 0, 0, 0, 0, 1, 1, 1, 2, 2, 2, 2));
  EXPECT_THAT(wides, ElementsAre(-4, -4, -3, -3, -2, -2, -1, -1, 0, 0, 1, 1, 2, 2, 3, 3, 4, 4));
}

TEST(Peoples, TryForAServiceOnceForEachStepOfProductivity) {
  const Peoples peoples = default_peoples();
  const auto share_with_mason = [&](int modifier, int productivity) {
    int towns = 0;
    for (int town = 0; town < 2000; ++town)
      towns += peoples.roll_services(modifier, productivity, Dice(town)).find("mason") != std::string::npos ? 1 : 0;
    return towns / 2000.0;
  };
  EXPECT_NEAR(share_with_mason(0, 1), 0.3, 0.03);
  EXPECT_NEAR(share_with_mason(2, 1), 0.4, 0.03);
  EXPECT_NEAR(share_with_mason(0, 2), 1 - (0.7 * 0.7), 0.03);
  EXPECT_EQ(peoples.roll_services(-30, 5, Dice()), "none");
}

TEST(Peoples, FindAHexsSpeciesByItsBiomeAndThenByItsTerrain) {
  const Peoples peoples = default_peoples();
  const Biomes biomes{.legend = {{1, "Tropical moist forest"}, {2, "Zone B"}}, .of_hex = {0, 1, 1}};
  const Terrain terrain{.kinds = {{"crags", Ground::mountain}}, .kind = {0, 0, kNoTerrain}};
  const Homelands homelands(peoples, &biomes, &terrain);
  EXPECT_THAT(homelands.at(0).species, ElementsAre("humans", "humans", "elves", "elves", "goblins", "goblins"));
  EXPECT_EQ(homelands.at(1).ground, "mountains");
  EXPECT_EQ(homelands.at(2).ground, "clear");
}

TEST(Peoples, KnowTheKoppenClasses) {
  const Peoples peoples = default_peoples();
  const Biomes biomes{.legend = {{1, "Af"}, {3, "Aw"}, {4, "BWh"}}, .of_hex = {0, 1, 2}};
  const Homelands homelands(peoples, &biomes, nullptr);
  EXPECT_EQ(homelands.at(0).ground, "woods");
  EXPECT_EQ(homelands.at(1).ground, "clear");
  EXPECT_EQ(homelands.at(2).ground, "desert");
}

TEST(Peoples, AreRivalsBothWaysRound) {
  const Peoples peoples = default_peoples();
  EXPECT_TRUE(peoples.are_rivals("Humans", "orcs"));
  EXPECT_TRUE(peoples.are_rivals("orcs", "humans"));
  EXPECT_FALSE(peoples.are_rivals("humans", "elves"));
}

TEST(Peoples, ReportTheFaultsOfAllTheirTablesAtOnce) {
  MemoryFiles files;
  const stages::peoples::Settings settings{
      .species = files.add("species.csv", "ground,1,2\nclear,,orcs\n"),
      .modifiers = files.add("modifiers.csv", "score,narrow\n"),
      .services = files.add("services.csv", "service,target\ninn,ten\nmason,15\nMason,3\n")};
  EXPECT_THAT(
      error_of([&] { default_peoples(settings, files); }),
      AllOf(HasSubstr("species.csv:2: the \"1\" cell is empty"), HasSubstr("modifiers.csv:1: the table has no rows"),
            HasSubstr("services.csv:2: target is \"ten\""), HasSubstr("services.csv:4: \"Mason\" is on line 3 too")));
}

}  // namespace
}  // namespace hexstock::test
