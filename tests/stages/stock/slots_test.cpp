#include "bench.hpp"

namespace hexstock::test {
namespace {

class SlotRolls : public Bench {
 protected:
  double share(const Stocked& world, const std::string& category, auto is_counted) const {
    double hexes = 0;
    double hits = 0;
    for (HexIndex h = 0; h < grid.size(); ++h) {
      if (!is_counted(h)) continue;
      ++hexes;
      if (world.hexes.at("hexfill")[h] == category) ++hits;
    }
    return hits / hexes;
  }
  [[nodiscard]] auto in(BiomeId biome) const {
    return [this, biome](HexIndex h) { return biomes.of_hex[h] == biome; };
  }
};

TEST_F(SlotRolls, LandRollsItsChancesAndWaterGetsNothing) {
  biomes.of_hex[at(5, 7)] = kNoBiome;
  const Stocked world =
      run("slots: {landmark: {Lair: 1 in 2, Weird: 20%}, hidden: {Cache: 1}, exclude_biomes: [swamp]}");
  EXPECT_NEAR(share(world, "Lair", in(kForest)), 0.5, 0.06);
  EXPECT_NEAR(share(world, "Weird", in(kForest)), 0.2, 0.05);
  for (const BiomeId biome : {kSea, kSwamp, kNoBiome}) EXPECT_EQ(share(world, "", in(biome)), 1);
  EXPECT_EQ(world.holding("Cache", "").size(), 799U);
}

TEST_F(SlotRolls, TheMostParticularChanceOfEachCategoryApplies) {
  folder.write(
      "wide.csv",
      "biome,terrain,slot,Lair,Wreck,Remarks\ndesert,hills,,0,100%,see p. 3\n,hills,landmark,0\nswamp,,,0\nsea,,,,1\n");
  folder.write("long.csv",
               "terrain,biome,category,chance\nhills,desert,Lair,0\nhills,desert,Wreck,1\nhills,any,Lair,0\n"
               ",swamp,Lair,0\n,sea,Wreck,1\n");
  const Stocked world = run("slots: {landmark: {Lair: 100%}, table: wide.csv}");
  for (const auto& [hex, category] : {std::pair(at(0, 7), "Lair"),
                                      {at(1, 7), ""},
                                      {at(0, 22), ""},
                                      {at(0, 17), "Lair"},
                                      {at(1, 17), "Wreck"},
                                      {at(0, 0), "Wreck"}}) {
    EXPECT_EQ(world.hexes.at("hexfill")[hex], category) << grid.label(hex);
  }
  EXPECT_THAT(world.warnings, ElementsAre("wide.csv: ignoring 1 column: Remarks"));
  EXPECT_THAT(run("slots: {landmark: {Lair: 100%}, table: long.csv}").differences(world), IsEmpty());
}

TEST_F(SlotRolls, ARowHoldsForEveryTerrainOfItsName) {
  terrain.kinds.insert(terrain.kinds.end(), {{"scrub", Ground::plain}, {"scrub", Ground::forest}});
  terrain.kind[at(2, 8)] = 2;
  terrain.kind[at(4, 8)] = 3;
  folder.write("s.csv", "terrain,Lair\nscrub,100%\n");
  EXPECT_THAT(run("slots: {table: s.csv}").holding("Lair", ""), ElementsAre(at(2, 8), at(4, 8)));
}

TEST_F(SlotRolls, ANewCategoryLeavesMostSlotsAlone) {
  const Stocked before = run("slots: {landmark: {Lair: 30%, Weird: 20%}}");
  const Stocked after = run("slots: {landmark: {Abbey: 3%, Lair: 30%, Weird: 20%}}");
  EXPECT_LE(after.differences(before).size(), 2 * after.holding("Abbey", "").size());
}

TEST_F(SlotRolls, SpacingKeepsACategoryApartAcrossBothSlots) {
  const std::vector<HexIndex> towns =
      run("slots: {landmark: {Town: 40%}, hidden: {Town: 40%}, spacing: {TOWN: 4}}").holding("Town", "");
  EXPECT_GT(towns.size(), 35U);
  for (const HexIndex town : towns) {
    EXPECT_EQ(std::ranges::count_if(towns, [&](HexIndex other) { return grid.distance(town, other) < 4; }), 1);
  }
}

TEST_F(SlotRolls, APinnedCategoryClearsTheRolledOnesThatAreTooNearAndChangesNoOther) {
  const std::string config = "slots: {landmark: {Town: 40%}, spacing: {Town: 4}}";
  const Stocked before = run(config);
  const std::vector<HexIndex> towns = before.holding("Town", "");
  const HexIndex beside = grid.neighbour(towns[9], 0);
  pins["hexfill"] = {{towns[0], Cell{}}, {beside, "town"}};
  std::vector<HexIndex> changed{towns[0], beside};
  std::ranges::copy_if(towns, std::back_inserter(changed), [&](HexIndex h) { return grid.distance(h, beside) < 4; });
  EXPECT_THAT(run(config).differences(before), testing::UnorderedElementsAreArray(changed));

  pins["hexfill"] = {{beside, "Town"}};
  for (const HexIndex town : towns) pins["hexfill"][town] = "Town";
  EXPECT_THAT(run(config).differences(before), ElementsAre(beside));
}

TEST_F(SlotRolls, LockingHexesChangesNoOtherWhateverTheSpacing) {
  folder.write("own.csv", "id,hex\na,005-010\nb,020-010\nc,030-020\n");
  const std::string config =
      "slots: {landmark: {Town: 40%, Dungeon: 2%}, spacing: {Town: 4, Dungeon: 5}}\n"
      "dungeons: {count: 25, spacing: 1, handmade: own.csv}";
  const Stocked before = run(config);
  for (const HexIndex h : before.holding("Dungeon", "")) {
    pins.clear();
    edits.clear();
    lock(before, h);
    lock(before, before.holding("Town", "").front());
    EXPECT_THAT(run(config).differences(before), IsEmpty());
  }
}

TEST_F(SlotRolls, FeaturesThatWereRolledForLandStayOutOfWater) {
  terrain.kinds.push_back({"reef", Ground::ocean});
  terrain.kind[at(2, 0)] = 2;
  features.resize(grid.size());
  for (const int col : {0, 2, 4}) features[at(col, 0)].add(HexFeature::ruin);
  features[at(4, 0)] = features[at(4, 0)].as_preset();
  EXPECT_THAT(run("slots: {landmark: {Lair: 10%}}").holding("Ruin", ""), ElementsAre(at(2, 0), at(4, 0)));
}

TEST_F(SlotRolls, FeaturesTakeTheLandmarkAndThenTheHiddenSlot) {
  features.resize(grid.size());
  for (const HexFeature feature : {HexFeature::road, HexFeature::ruin, HexFeature::settlement}) {
    features[at(4, 8)].add(feature);
  }
  features[at(4, 8)] = features[at(4, 8)].as_preset();
  for (int row = 10; row < 30; ++row) features[at(9, row)].add(HexFeature::settlement);
  features[at(20, 8)].add(HexFeature::point_of_interest);
  const Stocked world =
      run("slots: {landmark: {Settlement: 100%}, spacing: {Settlement: 99}, features: {point_of_interest: Sight}}");
  EXPECT_THAT(world.holding("Settlement", ""), ElementsAre(at(4, 8)));
  EXPECT_EQ(world.hexes.at("hexfill_hidden")[at(4, 8)], "Ruin");
  EXPECT_THAT(world.holding("Sight", ""), ElementsAre(at(20, 8)));
}

TEST_F(SlotRolls, FaultsAreNamedWithTheirLines) {
  folder.write("s.csv", "biome,terrain,slot,Lair\nswmap,,,5%\n,hils,,5%\n,,secret,12\nforest,,,1%\nforest,,,2%\n");
  EXPECT_THAT(faults_of("slots:\n  table: s.csv\n  hidden: {A: 60%, B: 60%}\n  features: {ruins: A}\n"),
              AllOf(HasSubstr("s.csv:2: there is no biome \"swmap\". Did you mean \"swamp\"?"),
                    HasSubstr("s.csv:3: there is no terrain \"hils\""), HasSubstr("s.csv:4: slot is \"secret\""),
                    HasSubstr("s.csv:4: Lair is \"12\""), HasSubstr("s.csv:6: line 5 already gives"),
                    HasSubstr("world.yaml:3: the chances of the hidden slot add up to 120%"),
                    HasSubstr("world.yaml:4: there is no feature \"ruins\"")));
  folder.write("s.csv", "biome,Lair\nswamp,70%\n");
  EXPECT_THAT(faults_of("slots: {table: s.csv, landmark: {A: 50%}}"), HasSubstr("s.csv:2: the chances"));
}

TEST_F(SlotRolls, WithTheStageOffOnlyPinnedCategoriesRemain) {
  pins["hexfill_hidden"][at(2, 8)] = "Lair";
  folder.write("t.csv", "id,category\nwolf,Lair\n");
  EXPECT_THAT(run("hexfill: {table: t.csv}").holding("wolf"), ElementsAre(at(2, 8)));
}

}  // namespace
}  // namespace hexstock::test
