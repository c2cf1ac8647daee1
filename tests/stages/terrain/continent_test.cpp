#include "stages/terrain/climate.hpp"
#include "stages/terrain/elevation.hpp"
#include "workshop.hpp"
#include "world/patches.hpp"
#include "zonal/memory_raster.hpp"

namespace hexstock::stages::terrain {
namespace {

/// How far down the picture each biome lies on average, from 0 to 1.
std::map<std::string, double> mean_southing(const NaturalBiomes& picture) {
  std::vector<double> pixels(picture.names.size());
  std::vector<double> rows(picture.names.size());
  for (std::size_t i = 0; i < picture.pixels.size(); ++i) {
    ++pixels[picture.pixels[i]];
    rows[picture.pixels[i]] += static_cast<double>(i) / static_cast<double>(picture.pixels.size());
  }
  std::map<std::string, double> means;
  for (std::size_t id = 0; id < pixels.size(); ++id) {
    if (pixels[id] > 0) means[picture.names[id]] = rows[id] / pixels[id];
  }
  return means;
}

TEST(Continent, HasItsShareOfLandIslandsAndBiomesInOrderOfLatitude) {
  Workshop shop(Method::continent, 180, 130);
  for (int seed = 1; seed <= 4; ++seed) {
    const Outputs out = shop.make(seed);
    const auto is_land = [&](HexIndex h) { return out.water[h] == Water::none; };
    EXPECT_NEAR(share_of(shop.grid, is_land), 0.46, 0.015);
    int landmasses = 0;
    for_each_patch(shop.grid, is_land, [&](const std::vector<HexIndex>& patch) {
      ++landmasses;
      EXPECT_FALSE(reaches_edge(shop.grid, patch));
    });
    EXPECT_GE(landmasses, 8);
    const auto south = mean_southing(out.biomes);
    EXPECT_GE(south.size(), 16);
    EXPECT_TRUE(std::ranges::is_sorted(
        std::array{south.at("tundra"), south.at("taiga"), south.at("forest"), south.at("desert"), south.at("jungle")}));
  }
}

TEST(MadeHeights, LeadEveryLandHexDownToWaterOrOffTheMap) {
  for (const Method method : {Method::continent, Method::ground_rules, Method::transitions}) {
    Workshop shop(method, 70, 60);
    const Outputs out = shop.make();
    const PerHex<float>& height = out.terrain.elevation;
    for (HexIndex h = 0; h < shop.grid.size(); ++h) {
      ASSERT_EQ(height[h] < 0, out.water[h] == Water::sea);
      const auto is_way_down = [&](HexIndex n) { return n == kNoHex || height[n] < height[h]; };
      ASSERT_TRUE(out.water[h] != Water::none || std::ranges::any_of(shop.grid.neighbours(h), is_way_down));
    }
  }
}

TEST(Continent, DoesNotDependOnThreads) {
  Workshop shop(Method::continent, 80, 60);
  const auto made_on = [&](int threads) {
    Outputs out;
    with_threads(threads, [&] { out = shop.make(); });
    return std::tuple(out.terrain.kind, out.terrain.elevation, out.biomes.pixels, out.rainfall);
  };
  EXPECT_TRUE(made_on(1) == made_on(4));
}

TEST(EveryMethod, CopesWithTheSmallestMapsAndWithAllLandOrNone) {
  for (const Method method : {Method::continent, Method::ground_rules, Method::transitions}) {
    for (const auto& [columns, rows, land] :
         {std::tuple{1, 1, 0.5}, {1, 40, 0.5}, {40, 1, 0.5}, {9, 9, 0}, {9, 9, 1}}) {
      Workshop shop(method, columns, rows);
      shop.settings.land.share = land;
      const Outputs out = shop.make();
      const auto is_sound = [&](HexIndex h) {
        return out.terrain.at(h) != nullptr && std::abs(out.terrain.elevation[h]) < 9000;
      };
      EXPECT_EQ(share_of(shop.grid, is_sound), 1) << columns << " by " << rows << " with " << land;
    }
  }
}

TEST(Climate, CastsARainShadowDownwindOfARange) {
  const Grid grid = test::plain_grid(100, 80);
  const auto heights = parallel_map(
      grid.size(), [&](HexIndex h) -> float { return std::max(50, 3500 - (700 * std::abs(grid.hex(h).col - 50))); });
  const auto wetter_in_the_west = [&](Latitudes latitudes) {
    const Climate climate(grid, heights, latitudes, Dice(1));
    const auto wetness = [&](int col, int row) { return climate.at(grid.lattice().centre({col, row})).wetness; };
    double sum = 0;
    for (int row = 20; row < 60; ++row) sum += wetness(44, row) - wetness(56, row);
    return sum / 40;
  };
  EXPECT_GT(wetter_in_the_west({55, 45}), 0.3);
  EXPECT_LT(wetter_in_the_west({20, 10}), -0.3);
}

/// Bands from west to east: sea floor, a level plain, rolling ground, jagged ground, and no data.
Land read_bands(const Settings& settings, Context& context) {
  constexpr int kWidth = 200;
  constexpr std::array<float, 5> kBase{-500, 100, 500, 2000, -9999};
  constexpr std::array<float, 5> kSwing{0, 5, 70, 400, 0};
  const auto pixels = parallel_map(kWidth * 40, [&](int i) {
    const int band = i % kWidth / 40;
    return kBase[band] + ((i + (i / kWidth)) % 2 == 0 ? kSwing[band] : -kSwing[band]);
  });
  const Grid grid = test::plain_grid(25, 4);
  return read_elevation(grid, zonal::MemoryRaster<float>(pixels, kWidth, grid.lattice().bounds(), -9999), settings,
                        context);
}

constexpr HexIndex in_band(int band) { return (((band * 5) + 2) * 4) + 1; }

TEST(Elevation, ClassesHexesByHeightAndReliefAndLeavesThoseWithoutDataEmpty) {
  Context context;
  const Land land = read_bands({}, context);
  const std::array<std::string, 4> expected{"sea", "plains", "hills", "mountains"};
  for (int band = 0; band < 4; ++band) EXPECT_EQ(land.kinds[land.kind[in_band(band)]].name, expected[band]);
  EXPECT_NEAR(land.elevation[in_band(2)], 500, 5);
  EXPECT_EQ(land.kind[in_band(4)], kNoTerrain);
  EXPECT_THAT(context.remarks.warnings, testing::ElementsAre(testing::HasSubstr("has no heights for")));
}

TEST(Elevation, SeaLevelFloodsAndDrains) {
  Context context;
  EXPECT_EQ(read_bands({.sea_level = 200}, context).water[in_band(1)], Water::sea);
  EXPECT_EQ(read_bands({.sea_level = -600}, context).water[in_band(0)], Water::none);
}

TEST(Elevation, AsksForARaster) {
  EXPECT_THAT(Workshop(Method::elevation, 2, 2).faults(), testing::HasSubstr("Add `raster:"));
}

}  // namespace
}  // namespace hexstock::stages::terrain
