#include "stages/terrain/heights.hpp"

#include "core/parallel.hpp"
#include "stages/terrain/erosion.hpp"
#include "stages/terrain/frame.hpp"
#include "stages/terrain/noise.hpp"
#include "world/patches.hpp"
#include "world/steps.hpp"

namespace hexstock::stages::terrain {
namespace {

constexpr std::size_t kLargestLake = 60;
constexpr std::size_t kLargestPond = 12;
constexpr double kRiseInland = 45;

/// Water is sea when it is wide, or when it reaches the map's edge and is more than a pond.
PerHex<Water> find_water(const Land& land, const Grid& grid) {
  PerHex<Water> water(grid.size());
  const std::size_t pond = std::min<std::size_t>(kLargestPond, grid.size() / 32);
  const auto is_wet = [&](HexIndex h) { return land.kinds[land.kind[h]].ground == Ground::ocean; };
  const auto is_lake = [&](HexIndex h) { return land.kinds[land.kind[h]].biome == "lake"; };
  for_each_patch(grid, is_wet, [&](const std::vector<HexIndex>& body) {
    const bool is_open = body.size() > kLargestLake || (body.size() > pond && reaches_edge(grid, body));
    for (const HexIndex h : body) water[h] = is_open && !is_lake(h) ? Water::sea : Water::lake;
  });
  return water;
}

/// A hex's own terrain counts as much as all of its neighbours.
double typical_height(const Land& land, const Grid& grid, HexIndex h) {
  const double own = land.kinds[land.kind[h]].height;
  double around = 0;
  for (const HexIndex n : grid.neighbours(h)) around += n != kNoHex ? land.kinds[land.kind[n]].height : own;
  return (own + (around / kSides)) / 2;
}

}  // namespace

void add_water_and_heights(Land& land, const Grid& grid, Dice dice) {
  land.water = find_water(land, grid);
  std::vector<std::uint8_t> biomes(land.kinds.size());
  std::ranges::transform(land.kinds, biomes.begin(), [&](const Kind& kind) { return land.biome_id(kind.biome); });
  const std::uint8_t sea = land.biome_id("sea");
  const std::uint8_t lake = land.biome_id("lake");
  land.biomes.of_hex = parallel_map(grid.size(), [&](HexIndex h) {
    return land.water[h] == Water::lake && biomes[land.kind[h]] == sea ? lake : biomes[land.kind[h]];
  });

  const auto inland = steps_from(grid, [&](HexIndex h) { return land.water[h] == Water::sea; });
  const Noise bumps(dice, 9, 2, 0.8);
  land.elevation = parallel_map(grid.size(), [&](HexIndex h) -> float {
    const double typical = typical_height(land, grid, h);
    if (land.water[h] == Water::sea) return std::min(typical, -2.0);
    const double rise = inland[h] != kUnreached ? kRiseInland * std::sqrt(inland[h]) : 0;
    return 2 + ((std::max(typical, 10.0) + rise) * std::max(0.3, 1 + (0.25 * bumps.at(in_hexes(grid, h)))));
  });
  erode(grid, land.water, land.elevation, 1);
  for (float& height : land.elevation) height = to_a_tenth(height);
}

}  // namespace hexstock::stages::terrain
