#include <set>

#include "workshop.hpp"
#include "world/patches.hpp"

namespace hexstock::stages::terrain {
namespace {

using testing::HasSubstr;

/// A map of three by three, in which the neighbours of the middle are preset clockwise. "" leaves one empty.
Workshop ringed_by(const std::array<std::string, kSides>& ring, const std::string& table) {
  Workshop shop(Method::ground_rules, 3, 3);
  shop.use_table(table);
  shop.settings.order = Order::centre_out;
  for (int side = 0; side < kSides; ++side) {
    if (!ring[side].empty()) shop.preset(shop.grid.lattice().neighbour({1, 1}, side), ring[side]);
  }
  return shop;
}

constexpr HexIndex kMiddle = 4;

std::string middle_among(const std::array<std::string, kSides>& ring) {
  return name_at(ringed_by(ring, pure_tables()).make(), kMiddle);
}

TEST(GroundRules, TheCommonestNeighbourPicksTheTableAndATieGoesLow) {
  EXPECT_EQ(middle_among({"mountain", "mountain", "mountain", "plain", "plain", "forest"}), "mountain");
  EXPECT_EQ(middle_among({"forest", "forest", "ocean", "ocean", "wetland", "desert"}), "ocean");
  EXPECT_EQ(middle_among({"wetland", "", "", "desert", "", ""}), "desert");
  EXPECT_EQ(middle_among({}), "plain");
}

TEST(GroundRules, HashedTiesGoEitherWay) {
  Workshop shop = ringed_by({"wetland", "wetland", "ocean", "ocean", "forest", ""}, pure_tables());
  shop.settings.ties = Ties::hashed;
  std::set<std::string> seen;
  for (int seed = 0; seed < 16; ++seed) seen.insert(name_at(shop.make(seed), kMiddle));
  EXPECT_THAT(seen, testing::ElementsAre("ocean", "wetland"));
}

TEST(GroundRules, ACoastlineFloodsTheFarSideAndIsRolledAgainAsLand) {
  Workshop shop = ringed_by({"forest", "", "", "", "", ""}, pure_tables("A4,1e9,coastline,\n"));
  for (int seed = 0; seed < 8; ++seed) {
    const Outputs out = shop.make(seed);
    const auto is_ocean = [&](int side) { return name_at(out, shop.grid.neighbour(kMiddle, side)) == "ocean"; };
    EXPECT_EQ(name_at(out, kMiddle), "forest");
    EXPECT_TRUE(is_ocean(3) && (is_ocean(2) || is_ocean(4)));
  }
}

TEST(GroundRules, AShorelineRaisesTwoHexesThatDoNotTouchAndIgnoresTheOcean) {
  Workshop shop = ringed_by({"ocean", "ocean", "", "ocean", "", "desert"}, pure_tables("A2,1e9,shoreline,\n"));
  const Outputs out = shop.make();
  EXPECT_EQ(name_at(out, kMiddle), "desert");
  EXPECT_EQ(name_at(out, shop.grid.neighbour(kMiddle, 4)), "desert");
  EXPECT_EQ(name_at(out, shop.grid.neighbour(kMiddle, 2)), "plain");
}

TEST(GroundRules, TheDesertTableNeverGivesWetland) {
  Workshop shop = ringed_by({"desert", "desert", "desert", "desert", "", ""}, pure_tables("A6,1000,marsh,7\n"));
  for (int seed = 0; seed < 20; ++seed) EXPECT_EQ(name_at(shop.make(seed), kMiddle), "desert");
  EXPECT_THAT(shop.warnings, testing::ElementsAre(HasSubstr("rules.csv:9: the desert table never gives wetland")));
}

TEST(GroundRules, CoarseToFineMakesLargerPatchesThanARandomOrder) {
  const auto patch_around_a_hex = [](Order order) {
    Workshop shop(Method::ground_rules, 100, 100);
    shop.settings.order = order;
    const Outputs out = shop.make();
    double total = 0;
    for_each_patch(
        shop.grid, [&](HexIndex h) { return ground_at(out, h); },
        [&](const std::vector<HexIndex>& patch) { total += static_cast<double>(patch.size() * patch.size()); });
    return total / shop.grid.size();
  };
  EXPECT_GT(patch_around_a_hex(Order::coarse_to_fine), 4 * patch_around_a_hex(Order::random));
}

TEST(GroundRules, ChildrenTakeAfterTheirParentInAnyOrder) {
  for (const Order order : {Order::random, Order::centre_out, Order::coarse_to_fine}) {
    Workshop shop(Method::ground_rules, 36, 36);
    shop.use_table(pure_tables());
    shop.settings.order = order;
    shop.settings.parent_size = Length{6 * shop.grid.hex_metres()};
    shop.settings.preset = {{.hex = {"000-000"}, .to = Name{"035-035"}, .terrain = {"forest"}, .scale = Scale::parent},
                            {.hex = {"021-000"}, .to = Name{"035-035"}, .terrain = {"desert"}, .scale = Scale::parent}};
    const Outputs out = shop.make();
    const auto fits = [&](HexIndex h) { return name_at(out, h) == (shop.grid.hex(h).col < 21 ? "forest" : "desert"); };
    EXPECT_GT(share_of(shop.grid, fits), 0.9);
    EXPECT_LT(share_of(shop.grid, fits), 1);
    EXPECT_NEAR(out.parents.size(), 46, 8);
  }
}

TEST(GroundRules, ParentsOfAnySizeStayWithinTheMap) {
  for (const Orientation orientation : {Orientation::flat, Orientation::pointy}) {
    for (const double width : {2.0, 2.5, 3.0, 6.0, 500.0}) {
      Workshop shop(Method::ground_rules, 1, 1);
      shop.grid = test::plain_grid(14, 11, orientation);
      shop.settings.parent_size = Length{width * shop.grid.hex_metres()};
      Box covered;
      for (const Row& row : shop.make().parents) {
        const Ring& ring = std::get<Area>(row.geometry).at(0).at(0);
        EXPECT_GE(ring.size(), 4);
        for (const Point corner : ring) covered.add(corner);
      }
      EXPECT_LE(covered.width(), shop.grid.lattice().bounds().width() + 1e-6);
      EXPECT_LE(covered.height(), shop.grid.lattice().bounds().height() + 1e-6);
    }
  }
}

TEST(GroundRules, FeaturesComeUpAtTheChanceOfTheirTerrainOrElseOfItsGround) {
  Workshop shop(Method::ground_rules, 60, 60);
  shop.use_table(pure_tables("A3,1,meadow,3\n"));
  shop.settings.features = shop.files.add("features.csv", "terrain,ruin,road\nA3,1 in 4,\nmeadow,,100%\n");
  const Outputs out = shop.make();
  const double plains = share_of(shop.grid, [&](HexIndex h) { return name_at(out, h) == "plain"; });
  EXPECT_NEAR(share_of(shop.grid, [&](HexIndex h) { return out.features[h].has(HexFeature::ruin); }), plains / 4, 0.02);
  for (HexIndex h = 0; h < shop.grid.size(); ++h) {
    ASSERT_EQ(out.features[h].has(HexFeature::road), name_at(out, h) == "meadow");
  }
}

TEST(GroundRules, SortingVariantsPutsLikeByLikeAndKeepsCodesCountsAndPresets) {
  Workshop shop(Method::ground_rules, 50, 50);
  shop.settings.order = Order::coarse_to_fine;
  shop.preset({25, 25}, "peaks");
  const Outputs rolled = shop.make();
  shop.settings.sort_variants = true;
  const Outputs sorted = shop.make();
  const auto likeness = [&](const Outputs& out) {
    return share_of(shop.grid, [&](HexIndex h) { return h > 0 && name_at(out, h) == name_at(out, h - 1); });
  };
  EXPECT_GT(likeness(sorted), likeness(rolled) + 0.1);
  EXPECT_EQ(share_of(shop.grid, [&](HexIndex h) { return ground_at(sorted, h) == ground_at(rolled, h); }), 1);
  EXPECT_TRUE(std::ranges::is_permutation(sorted.terrain.kind, rolled.terrain.kind));
  EXPECT_EQ(name_at(sorted, shop.grid.index_of({25, 25})), "peaks");
}

TEST(GroundRules, WaterIsSeaWhenWideOrOpenToTheEdgeAndOtherwiseALake) {
  Workshop shop(Method::ground_rules, 30, 30);
  const auto block = [&](const char* from, const char* to, const char* terrain) {
    shop.settings.preset.push_back({.hex = {from}, .to = Name{to}, .terrain = {terrain}});
  };
  block("000-000", "029-029", "plains");
  block("000-000", "001-001", "open water");
  block("000-010", "003-013", "open water");
  block("010-002", "013-005", "open water");
  block("015-015", "024-024", "open water");
  const Outputs out = shop.make();
  const auto at = [&](Hex hex) { return out.water[shop.grid.index_of(hex)]; };
  EXPECT_THAT((std::array{at({0, 0}), at({0, 10}), at({10, 2}), at({15, 15})}),
              testing::ElementsAre(Water::lake, Water::sea, Water::lake, Water::sea));
}

TEST(Presets, CoverBlocksAndCirclesAndALaterOneWins) {
  Workshop shop(Method::ground_rules, 20, 20);
  shop.settings.preset = {{.hex = {"009-009"}, .to = Name{"000-000"}, .terrain = {"Peaks"}},
                          {.hex = {"009-009"}, .radius = 2, .terrain = {"salt pan"}, .code = Name{"A6"}},
                          {.hex = {"1"}, .terrain = {"meadow"}, .features = {{"Settlement"}, {"road"}}}};
  const Outputs out = shop.make();
  EXPECT_EQ(std::ranges::count(terrain_names(out), "salt pan"), 19);
  EXPECT_EQ(ground_at(out, shop.grid.index_of({10, 10})), Ground::desert);
  EXPECT_EQ(name_at(out, shop.grid.index_of({0, 9})), "peaks");
  EXPECT_EQ(to_text(publish({}, out).hexes.at("features")(0)), "settlement; road");
}

TEST(Presets, ReportEveryFaultAtOnce) {
  Workshop shop(Method::ground_rules, 5, 5);
  shop.settings.preset = {{.hex = {"009-009", {"world.yaml", 7}}, .terrain = {"forrest", {"world.yaml", 8}}},
                          {.hex = {"1"}, .terrain = {"forest"}, .scale = Scale::parent, .features = {{"ruim"}}}};
  EXPECT_THAT(shop.faults(), testing::AllOf(HasSubstr("world.yaml:7: the map has no hex \"009-009\""),
                                            HasSubstr("world.yaml:8: the table has no terrain \"forrest\""),
                                            HasSubstr("Did you mean \"forest\"?"), HasSubstr("Set `parent_size"),
                                            HasSubstr("Did you mean \"ruin\"?")));
}

}  // namespace
}  // namespace hexstock::stages::terrain
