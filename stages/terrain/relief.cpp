#include "stages/terrain/relief.hpp"

#include "core/parallel.hpp"
#include "stages/terrain/erosion.hpp"
#include "stages/terrain/tectonics.hpp"
#include "world/patches.hpp"
#include "world/steps.hpp"

namespace hexstock::stages::terrain {
namespace {

constexpr double kLakeShare = 0.014;
constexpr double kInlandSeaShare = 0.004;
constexpr int kErosionRounds = 2;

/// The value that the given share of the values exceed.
float exceeded_by(std::vector<float> values, double share) {
  const auto above = static_cast<std::size_t>(std::round(share * static_cast<double>(values.size())));
  if (values.empty()) return 0;
  if (above >= values.size()) return std::ranges::min(values) - 0.01F;
  std::ranges::nth_element(values, values.begin() + static_cast<std::ptrdiff_t>(above), std::greater<>());
  return values[above];
}

/// Of the water that does not reach the map's edge, specks dry up, and all but the largest bodies are lakes.
void settle_inland_water(const Grid& grid, PerHex<Water>& water) {
  const auto is_wet = [&](HexIndex h) { return water[h] != Water::none; };
  for_each_patch(grid, is_wet, [&](const std::vector<HexIndex>& body) {
    const auto size = static_cast<double>(body.size());
    Water kind = size < std::min(2.0, grid.size() / 2000.0) ? Water::none : Water::lake;
    if (size > std::max(60.0, kInlandSeaShare * grid.size()) || reaches_edge(grid, body)) kind = Water::sea;
    for (const HexIndex h : body) water[h] = kind;
  });
}

PerHex<Water> flood(const Grid& grid, const PerHex<Crust>& crust, float shore) {
  std::vector<float> hollows;
  for (const Crust& here : crust) {
    if (here.rise > shore) hollows.push_back(here.hollow);
  }
  const float lake = exceeded_by(std::move(hollows), kLakeShare);
  PerHex<Water> water = parallel_map(grid.size(), [&](HexIndex h) {
    return crust[h].rise <= shore || crust[h].hollow > lake ? Water::sea : Water::none;
  });
  settle_inland_water(grid, water);
  return water;
}

/// A shelf, then a slope down to the abyss.
double sea_floor(double out) { return -2 - (900 * std::clamp(out, 0.0, 0.15)) - (3800 * ramp(out, 0.12, 0.6)); }

double land_height(const Crust& crust, double inland, double bumps) {
  const double plain =
      mix(30, 260, ramp(inland, 0, 0.3)) + (650 * crust.upland * crust.upland * ramp(inland, -0.02, 0.1));
  const double peaks = 3900 * crust.rugged * crust.rugged * ramp(inland, -0.03, 0.04);
  return 2 + (plain * std::max(0.1, 1 + (0.35 * bumps))) + peaks;
}

}  // namespace

Relief raise_continent(const Grid& whole, bool is_round, double land, Dice dice) {
  const Frame frame(whole.lattice());
  const Tectonics tectonics(frame, is_round, dice);
  const auto place = [&](HexIndex h) { return frame.of(whole.centre(h)); };
  const PerHex<Crust> crust = parallel_map(whole.size(), [&](HexIndex h) { return tectonics.at(place(h)); });
  const float shore = exceeded_by(parallel_map(whole.size(), [&](HexIndex h) { return crust[h].rise; }), land);

  Relief relief{.water = flood(whole, crust, shore)};
  PerHex<std::uint32_t> inland;
  PerHex<std::uint32_t> offshore;
  at_once({[&] { inland = steps_from(whole, [&](HexIndex h) { return relief.water[h] == Water::sea; }); },
           [&] { offshore = steps_from(whole, [&](HexIndex h) { return relief.water[h] != Water::sea; }); }});
  const Noise bumps(dice.with("bumps"), 16 * frame.hex(), 1.9 * frame.hex(), 0.8);
  relief.heights = parallel_map(whole.size(), [&](HexIndex h) -> float {
    if (relief.water[h] == Water::sea)
      return sea_floor((0.45 * (shore - crust[h].rise)) + (2.2 * offshore[h] * frame.hex()));
    const double height = land_height(crust[h], inland[h] * frame.hex(), bumps.at(place(h)));
    return relief.water[h] == Water::lake ? height / 4 : height;
  });
  relief.rugged = parallel_map(whole.size(), [&](HexIndex h) { return crust[h].rugged; });
  relief.drained = erode(whole, relief.water, relief.heights, kErosionRounds);
  return relief;
}

}  // namespace hexstock::stages::terrain
