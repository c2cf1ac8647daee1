#include "stages/terrain/continent.hpp"

#include "core/parallel.hpp"
#include "stages/terrain/canvas.hpp"
#include "stages/terrain/cover.hpp"
#include "stages/terrain/picture.hpp"
#include "stages/terrain/relief.hpp"

namespace hexstock::stages::terrain {
namespace {

constexpr double kShareWithinRoundMap = 0.75;

bool lacks_corners(const Grid& grid) {
  const int east = grid.lattice().columns - 1;
  const int south = grid.lattice().rows - 1;
  return std::ranges::all_of(std::array<Hex, 4>{{{0, 0}, {east, 0}, {0, south}, {east, south}}},
                             [&](Hex corner) { return grid.index_of(corner) == kNoHex; });
}

Natural terrain_under(Cover cover, double rugged) {
  switch (cover) {
    case Cover::sea:
      return Natural::sea;
    case Cover::lake:
      return Natural::lake;
    case Cover::mountains:
      return Natural::mountains;
    case Cover::hills:
      return Natural::hills;
    case Cover::taiga:
    case Cover::forest:
    case Cover::jungle:
      return Natural::forest;
    case Cover::desert:
    case Cover::badlands:
      return Natural::desert;
    case Cover::swamp:
    case Cover::mangrove:
      return Natural::swamp;
    case Cover::glacier:
    case Cover::tundra:
      if (rugged >= kHilly) return rugged >= kMountainous ? Natural::mountains : Natural::hills;
      return Natural::plains;
    default:
      return Natural::plains;
  }
}

/// Works out the land between the hexes' centres, and what grows on it.
class Painter {
 public:
  Painter(const Grid& whole, const Relief& relief, const Climate& climate, Dice dice)
      : grid_(&whole),
        relief_(&relief),
        climate_(&climate),
        glades_(dice.with("glades"), 16 * whole.lattice().size, 1.9 * whole.lattice().size, 0.66),
        knolls_(dice.with("knolls"), 5 * whole.lattice().size, whole.lattice().size, 0.6),
        soils_(dice.with("soils"), 20 * whole.lattice().size, 2 * whole.lattice().size, 0.6) {}

  /// Paints a hex's pixels, and returns the commonest of them.
  Cover paint(HexIndex h, NaturalBiomes& picture) const {
    const Water water = relief_->water[h];
    const Spot middle = water == Water::none ? middle_of(h) : Spot{};
    std::array<int, kCoverNames.size()> counts{};
    for_each_pixel(picture, grid_->lattice(), grid_->hex(h), [&](std::size_t pixel, Point p) {
      const Cover wet = water == Water::sea ? Cover::sea : Cover::lake;
      picture.pixels[pixel] = static_cast<std::uint8_t>(water == Water::none ? cover_of(spot_at(p, middle)) : wet);
      ++counts[picture.pixels[pixel]];
    });
    return static_cast<Cover>(std::ranges::max_element(counts) - counts.begin());
  }

 private:
  [[nodiscard]] Spot middle_of(HexIndex h) const {
    Spot spot{.height = relief_->heights[h], .rugged = relief_->rugged[h]};
    double river = relief_->drained[h];
    double highest = spot.height;
    for (const HexIndex n : grid_->neighbours(h)) {
      if (n == kNoHex) continue;
      spot.is_coastal |= relief_->water[n] == Water::sea;
      highest = std::max<double>(highest, relief_->heights[n]);
      river = std::max<double>(river, relief_->drained[n]);
    }
    // A great river greens its banks, even in a desert.
    spot.weather.wetness = 0.2 * ramp(river, 100, 900);
    spot.barren = ramp(soils_.at(grid_->centre(h) - grid_->lattice().origin), -1.4, 1.4);
    const double flat = ramp(highest - spot.height, 60, 0);
    spot.boggy = (0.4 * flat) + (0.3 * ramp(river, 10, 250)) + (0.3 * ramp(spot.height, 90, 0));
    return spot;
  }

  [[nodiscard]] Spot spot_at(Point p, Spot spot) const {
    const Point origin = grid_->lattice().origin;
    const double glade = glades_.at(p - origin);
    const double knoll = knolls_.at(p - origin);
    const Weather weather = climate_->at(p);
    spot.weather.wetness += weather.wetness + (glade * mix(0.02, 0.16, ramp(weather.wetness, 0.1, 0.55)));
    spot.weather.warmth += weather.warmth + (0.5 * knoll) + glade;
    spot.height *= 1 + (0.15 * knoll);
    spot.rugged *= 1 + (0.1 * knoll);
    spot.boggy *= 0.72 + (0.3 * glade);
    return spot;
  }

  const Grid* grid_;
  const Relief* relief_;
  const Climate* climate_;
  Noise glades_;
  Noise knolls_;
  Noise soils_;
};

}  // namespace

Land make_continent(const Grid& grid, double land, Latitudes latitudes, Dice dice) {
  const Grid whole = whole_lattice(grid);
  const bool is_round = lacks_corners(grid);
  const Relief relief =
      raise_continent(whole, is_round, is_round && land < 1 ? land * kShareWithinRoundMap : land, dice);
  const Climate climate(whole, relief.heights, latitudes, dice);
  const Painter painter(whole, relief, climate, dice);

  Land made{.kinds = natural_kinds(),
            .kind = PerHex<TerrainId>(whole.size()),
            .elevation = PerHex<float>(whole.size()),
            .water = relief.water,
            .biomes = blank_picture(whole.lattice()),
            .rainfall = PerHex<float>(whole.size())};
  parallel_for(whole.size(), [&](HexIndex h) {
    made.kind[h] = static_cast<TerrainId>(terrain_under(painter.paint(h, made.biomes), relief.rugged[h]));
    made.elevation[h] = to_a_tenth(relief.heights[h]);
    made.rainfall[h] = rainfall_of(climate.at(whole.centre(h)));
  });
  return crop(std::move(made), whole, grid);
}

}  // namespace hexstock::stages::terrain
