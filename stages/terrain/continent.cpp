#include "stages/terrain/continent.hpp"

#include "core/parallel.hpp"
#include "stages/terrain/cover.hpp"
#include "stages/terrain/relief.hpp"

namespace hexstock::stages::terrain {
namespace {

constexpr double kPixelsAcrossHex = 2;
constexpr double kShareWithinRoundMap = 0.75;

// The continent is raised on the whole lattice, so that masking or deleting a hex changes no other.
Grid whole_grid(const Grid& grid) {
  const Lattice& lattice = grid.lattice();
  std::vector<Hex> hexes;
  hexes.reserve(std::size_t{1} * lattice.columns * lattice.rows);
  for (int col = 0; col < lattice.columns; ++col) {
    for (int row = 0; row < lattice.rows; ++row) hexes.push_back({col, row});
  }
  return {lattice, grid.crs(), std::move(hexes)};
}

bool lacks_corners(const Grid& grid) {
  const int east = grid.lattice().columns - 1;
  const int south = grid.lattice().rows - 1;
  return std::ranges::all_of(std::array<Hex, 4>{{{0, 0}, {east, 0}, {0, south}, {east, south}}},
                             [&](Hex corner) { return grid.index_of(corner) == kNoHex; });
}

Point pixel_centre(const NaturalBiomes& picture, int x, int y) {
  const double size = picture.extent.width() / picture.width;
  return {picture.extent.xmin + ((x + 0.5) * size), picture.extent.ymax - ((y + 0.5) * size)};
}

/// Calls `visit(pixel, centre)` for each pixel whose centre lies in the hex.
void for_each_pixel(const NaturalBiomes& picture, const Lattice& lattice, Hex hex, auto&& visit) {
  const double per_unit = picture.width / picture.extent.width();
  const Point centre = lattice.centre(hex);
  const double reach = lattice.radius() * per_unit;
  const auto first = [&](double middle) { return std::max(0, static_cast<int>(std::ceil(middle - reach - 0.5))); };
  const double across = (centre.x - picture.extent.xmin) * per_unit;
  const double down = (picture.extent.ymax - centre.y) * per_unit;
  for (int y = first(down); y < picture.height && y + 0.5 <= down + reach; ++y) {
    for (int x = first(across); x < picture.width && x + 0.5 <= across + reach; ++x) {
      const Point p = pixel_centre(picture, x, y);
      if (lattice.hex_at(p) == hex) visit((static_cast<std::size_t>(y) * picture.width) + x, p);
    }
  }
}

NaturalBiomes blank_picture(const Lattice& lattice) {
  const double pixel = lattice.size / kPixelsAcrossHex;
  NaturalBiomes picture{.names = {kCoverNames.begin(), kCoverNames.end()}, .extent = lattice.bounds()};
  // A quarter of a pixel keeps the centres off the hexes' sides, where they would belong to either.
  picture.extent.xmin -= pixel / 4;
  picture.extent.ymax += pixel / 4;
  picture.width = static_cast<std::int32_t>(std::ceil(picture.extent.width() / pixel));
  picture.height = static_cast<std::int32_t>(std::ceil(picture.extent.height() / pixel));
  picture.extent.xmax = picture.extent.xmin + (picture.width * pixel);
  picture.extent.ymin = picture.extent.ymax - (picture.height * pixel);
  picture.pixels.resize(static_cast<std::size_t>(picture.width) * picture.height);
  return picture;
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
        glades_(dice.with("glades"), 12 * whole.lattice().size, whole.lattice().size, 0.65),
        knolls_(dice.with("knolls"), 5 * whole.lattice().size, whole.lattice().size, 0.6) {}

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
    const double flat = ramp(highest - spot.height, 60, 0);
    spot.boggy = (0.4 * flat) + (0.3 * ramp(river, 10, 250)) + (0.3 * ramp(spot.height, 90, 0));
    return spot;
  }

  [[nodiscard]] Spot spot_at(Point p, Spot spot) const {
    const Point origin = grid_->lattice().origin;
    const double glade = glades_.at(p - origin);
    const double knoll = knolls_.at(p - origin);
    spot.weather = climate_->at(p);
    spot.weather.wetness += glade * mix(0.03, 0.13, ramp(spot.weather.wetness, 0, 0.5));
    spot.weather.warmth += 0.7 * knoll;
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
};

}  // namespace

Land make_continent(const Grid& grid, double land, Latitudes latitudes, Dice dice) {
  const Grid whole = whole_grid(grid);
  const bool is_round = lacks_corners(grid);
  const Relief relief =
      raise_continent(whole, is_round, is_round && land < 1 ? land * kShareWithinRoundMap : land, dice);
  const Climate climate(whole, relief.heights, latitudes, dice);
  const Painter painter(whole, relief, climate, dice);

  Land made{.kinds = natural_kinds(),
            .kind = PerHex<TerrainId>(grid.size()),
            .elevation = PerHex<float>(grid.size()),
            .water = PerHex<Water>(grid.size()),
            .biomes = blank_picture(grid.lattice()),
            .rainfall = PerHex<float>(grid.size())};
  parallel_for(whole.size(), [&](HexIndex w) {
    const Cover cover = painter.paint(w, made.biomes);
    const HexIndex h = grid.index_of(whole.hex(w));
    if (h == kNoHex) return;
    made.kind[h] = static_cast<TerrainId>(terrain_under(cover, relief.rugged[w]));
    made.elevation[h] = to_a_tenth(relief.heights[w]);
    made.water[h] = relief.water[w];
    made.rainfall[h] = rainfall_of(climate.at(grid.centre(h)));
  });
  return made;
}

void paint_hex(NaturalBiomes& picture, const Lattice& lattice, Hex hex, std::uint8_t biome) {
  for_each_pixel(picture, lattice, hex, [&](std::size_t pixel, Point) { picture.pixels[pixel] = biome; });
}

}  // namespace hexstock::stages::terrain
