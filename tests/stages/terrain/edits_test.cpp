#include "workshop.hpp"
#include "zonal/majority.hpp"
#include "zonal/memory_raster.hpp"

namespace hexstock::stages::terrain {
namespace {

constexpr std::array kMadeMethods{Method::continent, Method::ground_rules, Method::transitions};

/// Each hex's cells, and the biome that it would get.
std::vector<std::vector<Cell>> cells_of(const Grid& grid, const Outputs& out) {
  const NaturalBiomes& biomes = out.biomes;
  PerHex<std::int64_t> ids(biomes.of_hex.begin(), biomes.of_hex.end());
  if (ids.empty()) {
    const zonal::MemoryRaster<std::uint8_t> picture(biomes.pixels, biomes.width, biomes.extent);
    ids = zonal::majority(grid, picture, zonal::Rule::centres).codes;
  }
  const Publication publication = publish({}, out);
  return parallel_map(grid.size(), [&](HexIndex h) {
    const auto cell = [&](const char* column) { return publication.hexes.at(column)(h); };
    return std::vector<Cell>{cell("terrain"), cell("terrain_code"), cell("water"), biomes.names[ids[h]],
                             cell("elevation")};
  });
}

HexIndex first_of(const Outputs& out, Ground ground) {
  HexIndex h = 0;
  while (ground_at(out, h) != ground) ++h;
  return h;
}

TEST(TerrainEdits, ARetypedHexGetsTheCodeWaterBiomeAndHeightThatFitAndNoOtherChanges) {
  for (const Method method : kMadeMethods) {
    Workshop shop(method, 40, 30);
    const Outputs made = shop.make();
    const HexIndex flooded = first_of(made, Ground::plain);
    const HexIndex raised = first_of(made, Ground::ocean);
    shop.pins["terrain"] = {{flooded, "Sea"}, {raised, "smoking volcano"}};
    auto before = cells_of(shop.grid, made);
    auto after = cells_of(shop.grid, shop.make());
    EXPECT_THAT(after[flooded], testing::ElementsAre(testing::_, Cell{2}, Cell{"sea"}, Cell{"sea"}, Cell{-60.0}));
    EXPECT_EQ(after[raised], (std::vector<Cell>{"smoking volcano", 5, {}, "mountains", 1700.0}));
    before[flooded] = after[flooded];
    before[raised] = after[raised];
    EXPECT_TRUE(before == after);
  }
}

TEST(TerrainEdits, AFloodedHexLosesTheFeaturesOfItsLand) {
  Workshop shop(Method::ground_rules, 40, 30);
  const Outputs made = shop.make();
  const auto settled = parallel_filter(shop.grid.size(), [&](HexIndex h) {
    return made.water[h] == Water::none && made.features[h].has(HexFeature::settlement);
  });
  shop.pins["terrain"] = {{settled.at(0), "sea"}, {settled.at(1), "jungle"}};
  const Outputs edited = shop.make();
  EXPECT_EQ(edited.features[settled[0]], HexFeatures{});
  EXPECT_EQ(edited.features[settled[1]], made.features[settled[1]]);
}

TEST(TerrainEdits, TheTerrainFollowsAnEditedCodeWaterOrHeight) {
  Workshop shop(Method::continent, 40, 30);
  const HexIndex h = first_of(shop.make(), Ground::plain);
  const auto after = [&](const std::string& column, const Cell& cell) {
    shop.pins = {{column, {{h, cell}}}};
    return name_at(shop.make(), h);
  };
  EXPECT_EQ(after("terrain_code", 7), "swamp");
  EXPECT_EQ(after("water", "Lake"), "lake");
  EXPECT_EQ(after("elevation", -5.0), "sea");
  EXPECT_EQ(after("elevation", 3000.0), "mountains");
  EXPECT_EQ(after("terrain_code", 12), "plains");
  EXPECT_THAT(shop.warnings, testing::ElementsAre(testing::HasSubstr("the terrain_code \"12\" in hex")));
}

TEST(TerrainEdits, LockingEveryHexAtItsPresentValuesChangesNothing) {
  for (const Method method : kMadeMethods) {
    Workshop shop(method, 40, 30);
    shop.settings.preset = {{.hex = {"005-005"}, .terrain = {"plains"}, .features = {{"settlement"}}}};
    const Outputs made = shop.make();
    for (const auto& [column, cell_at] : publish({}, made).hexes) {
      for (HexIndex h = 0; h < shop.grid.size(); ++h) shop.pins[column][h] = cell_at(h);
    }
    const Outputs locked = shop.make();
    EXPECT_TRUE(cells_of(shop.grid, locked) == cells_of(shop.grid, made));
    EXPECT_EQ(locked.terrain.elevation, made.terrain.elevation);
    EXPECT_TRUE(locked.features == made.features);
  }
}

TEST(TerrainEdits, DeletingAHexChangesNoOther) {
  for (const Method method : kMadeMethods) {
    Workshop shop(method, 40, 30);
    auto expected = cells_of(shop.grid, shop.make());
    std::vector<Hex> hexes = parallel_map(shop.grid.size(), [&](HexIndex h) { return shop.grid.hex(h); });
    const HexIndex middle = shop.grid.index_of({20, 15});
    hexes.erase(hexes.begin() + middle);
    expected.erase(expected.begin() + middle);
    shop.grid = Grid(shop.grid.lattice(), {}, hexes);
    shop.deleted = {"020-015", "900-900"};
    EXPECT_TRUE(cells_of(shop.grid, shop.make()) == expected);
  }
}

}  // namespace
}  // namespace hexstock::stages::terrain
