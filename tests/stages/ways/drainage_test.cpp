#include <gmock/gmock.h>

#include <cmath>
#include <set>

#include "stages/drainage/flood.hpp"
#include "stages/ways/landscape.hpp"
#include "world/patches.hpp"
#include "world/spread.hpp"

namespace hexstock::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

/// A valley that falls to a sea in the east.
Landscape valley() {
  Landscape land(plain_grid(21, 11), [](Point p) { return p.x > 7.5 ? -10 : 300 - (20 * p.x) + (30 * std::abs(p.y)); });
  land.river_settings.catchment = 6;
  return land;
}

void expect_all_drains(const Landscape& land) {
  const PerHex<HexIndex>& flows_to = land.drained.drainage.flows_to;
  EXPECT_EQ(stages::drainage::downstream_order(flows_to).size(), land.grid.size()) << "a cycle";
  for (HexIndex h = 0; h < land.grid.size(); ++h) {
    if (land.drained.water[h] == Water::sea) {
      EXPECT_EQ(flows_to[h], kNoHex);
    } else {
      EXPECT_TRUE(flows_to[h] == kNoHex ? is_on_edge(land.grid, h) : land.grid.distance(h, flows_to[h]) == 1);
    }
  }
}

/// The lowest level at which water can leave each hex, by relaxing until nothing changes.
PerHex<float> spill_levels(const Landscape& land) {
  PerHex<float> levels(land.grid.size(), 1e9);
  for (bool changed = true; std::exchange(changed, false);) {
    for (HexIndex h = 0; h < land.grid.size(); ++h) {
      float way_out = levels[h];
      for (const HexIndex n : land.grid.neighbours(h)) {
        way_out = std::min(way_out, n == kNoHex || land.water[n] == Water::sea ? -1e9F : levels[n]);
      }
      const float level = std::max(way_out, land.terrain.elevation[h]);
      changed = std::exchange(levels[h], level) != level || changed;
    }
  }
  return levels;
}

TEST(Drainage, AllLandDrainsAndNoWaterClimbsAboveTheLevelOfItsHollow) {
  for (std::uint64_t seed = 1; seed <= 6; ++seed) {
    const Landscape land = Landscape::island(seed, 0, seed % 2 == 0 ? Orientation::flat : Orientation::pointy);
    expect_all_drains(land);
    const PerHex<float> levels = spill_levels(land);
    for (HexIndex h = 0; h < land.grid.size(); ++h) {
      const HexIndex to = land.drained.drainage.flows_to[h];
      if (to == kNoHex || land.water[to] == Water::sea) continue;
      ASSERT_LE(levels[to], levels[h]) << "seed " << seed << ", hex " << land.grid.label(h);
    }
  }
}

TEST(Drainage, NoRiverClimbsFromLandToLand) {
  for (std::uint64_t seed = 1; seed <= 6; ++seed) {
    Landscape land = Landscape::island(seed);
    land.river_settings.lake_share.share = 1;
    land.river_settings.lake_depth.metres = 0;
    const Drainage& drainage = land.drain().drainage;
    for (HexIndex h = 0; h < land.grid.size(); ++h) {
      if (!land.is_land(h) || drainage.flows_to[h] == kNoHex) continue;
      ASSERT_LE(land.terrain.elevation[drainage.flows_to[h]], land.terrain.elevation[h]) << "seed " << seed;
    }
  }
}

TEST(Drainage, FavoursNoDirectionOnAConeOrOnAFlat) {
  for (const double slope : {0.0, 20.0}) {
    std::array<double, kSides> by_side{};
    double all = 0;
    for (std::uint64_t seed = 1; seed <= 20; ++seed) {
      const auto height_at = [&](Point p) {
        return std::hypot(p.x, p.y) > 14.1 ? -1 : 300 - (slope * std::hypot(p.x, p.y));
      };
      Landscape land(plain_grid(37, 33), height_at, seed);
      const Drainage& drainage = land.drain().drainage;
      for (HexIndex h = 0; h < land.grid.size(); ++h) {
        if (!land.is_land(h)) continue;
        ++by_side.at(side_toward(land.grid, h, drainage.flows_to[h]));
        ++all;
      }
    }
    EXPECT_THAT(by_side, testing::Each(testing::DoubleNear(all / kSides, all / kSides * 0.05))) << "slope " << slope;
  }
}

TEST(Drainage, RiversOnlyGrowAndRunOnToTheSea) {
  const Landscape land = Landscape::island(3);
  const Drainage& drainage = land.drained.drainage;
  EXPECT_GT(std::ranges::max(drainage.river_size), 1);
  for (HexIndex h = 0; h < land.grid.size(); ++h) {
    const HexIndex to = drainage.flows_to[h];
    if (to == kNoHex || land.water[to] == Water::sea) continue;
    EXPECT_GE(drainage.river_size[to], drainage.river_size[h]);
    EXPECT_GT(drainage.flow[to], drainage.flow[h]);
  }
}

TEST(Drainage, AHollowBecomesALakeWithOneOutlet) {
  Landscape land = valley();
  const std::set hollow{land.at(10, 5), land.at(11, 5), land.at(11, 4)};
  for (const HexIndex h : hollow) land.terrain.elevation[h] = 20;
  const PerHex<Water>& water = land.drain().water;
  EXPECT_EQ(std::ranges::count(water, Water::lake), 3);
  EXPECT_EQ(std::ranges::count_if(hollow, [&](HexIndex h) { return land.is_land(land.drained.drainage.flows_to[h]); }),
            1);

  land.water_pins[land.at(10, 5)] = Cell{};
  EXPECT_TRUE(land.drain().water[land.at(10, 5)] == Water::none);
  land.biome_pins[land.at(11, 5)] = "forest";
  EXPECT_TRUE(land.drain().water[land.at(11, 5)] == Water::none);
  const Biomes own{.of_hex = PerHex<BiomeId>(land.grid.size(), kNoBiome), .is_users_map = true};
  land.biomes = &own;
  EXPECT_EQ(std::ranges::count(land.drain().water, Water::lake), 0);
}

TEST(Drainage, ALakeOnAHilltopHasOneOutletToo) {
  Landscape land(plain_grid(11, 11), [](Point p) { return 900 - (50 * std::hypot(p.x, p.y)); });
  for (const HexIndex h : land.grid.neighbours(land.at(5, 5))) land.water[h] = Water::lake;
  const PerHex<HexIndex>& flows_to = land.drain().drainage.flows_to;
  const auto is_outlet = [&](HexIndex h) { return land.is_land(flows_to[h]); };
  EXPECT_EQ(std::ranges::count_if(land.grid.neighbours(land.at(5, 5)), is_outlet), 1);
}

TEST(Drainage, PinningHexesAsTheyAreChangesNothing) {
  for (std::uint64_t seed = 1; seed <= 8; ++seed) {
    Landscape land = Landscape::island(seed);
    const std::string before = encode(land.drained.drainage) + encode(land.drained.water);
    for (HexIndex h = 0; h < land.grid.size(); ++h) {
      if (!land.dice.with(h).chance(0.3)) continue;
      const HexIndex to = land.drained.drainage.flows_to[h];
      land.flow_pins[h] = to == kNoHex ? Cell{} : Cell{land.grid.id(to)};
      land.water_pins[h] = water_cell(land.drained.water[h]);
    }
    land.drain();
    EXPECT_TRUE(encode(land.drained.drainage) + encode(land.drained.water) == before) << "seed " << seed;
    EXPECT_THAT(land.warnings, testing::IsEmpty());
  }
}

TEST(Drainage, ATypedFlowTurnsTheWaterAndABadOneIsNamed) {
  Landscape land = valley();
  land.flow_pins[land.at(10, 5)] = land.grid.id(land.at(10, 4));
  EXPECT_EQ(land.drain().drainage.flows_to[land.at(10, 5)], land.at(10, 4));
  expect_all_drains(land);

  land.flow_pins[land.at(10, 4)] = land.grid.id(land.at(10, 5));
  land.flow_pins[land.at(2, 2)] = land.grid.id(land.at(9, 9));
  land.drain();
  EXPECT_THAT(land.warnings, ElementsAre(HasSubstr("no neighbour in 1 hex, such as 002-002"), HasSubstr("circle")));
  expect_all_drains(land);
}

TEST(Drainage, AWaterwayFeatureStartsARiver) {
  Landscape land = valley();
  PerHex<HexFeatures> features(land.grid.size());
  const HexIndex spring = land.at(5, 1);
  EXPECT_EQ(land.drain().drainage.river_size[spring], 0);
  features[spring].add(HexFeature::waterway);
  land.features = &features;
  EXPECT_EQ(land.drain().drainage.river_size[spring], 1);
}

TEST(Drainage, RainByBiomeDriesRiversUpAndABadTableIsNamed) {
  Landscape land = valley();
  const Biomes biomes{{{.code = 1, .name = "Salt flats (arid)"}}, true, PerHex<BiomeId>(land.grid.size())};
  land.biomes = &biomes;
  EXPECT_GT(std::ranges::max(land.drain().drainage.river_size), 0);
  land.river_settings.rain = land.files.add("rain.csv", "biome,rain\narid,0.01\n");
  EXPECT_EQ(std::ranges::max(land.drain().drainage.river_size), 0);
  land.river_settings.rain = land.files.add("rain.csv", "biome,rain\narid,little\n");
  EXPECT_THAT(error_of([&] { land.drain(); }), HasSubstr("rain.csv:2"));
}

}  // namespace
}  // namespace hexstock::test
