#include "stages/terrain/elevation.hpp"

#include <fmt/core.h>

#include "core/numbers.hpp"
#include "core/parallel.hpp"
#include "stages/terrain/cover.hpp"
#include "zonal/heights.hpp"

namespace hexstock::stages::terrain {
namespace {

constexpr double kMetresInDegree = 111'195;
constexpr double kTemperateLatitude = 46;
constexpr double kHighPlateau = 2800;

double metres_across(const Grid& grid) { return grid.lattice().bounds().height() * grid.crs().metres_per_unit; }

/// The real ones from a raster in degrees. Any other is taken to be temperate.
Latitudes latitudes_of(const Grid& grid, const Raster& dem) {
  if (const auto& globe = dem.info().globe) {
    const Box box = grid.lattice().bounds();
    const double middle = (box.xmin + box.xmax) / 2;
    std::array<Point, 2> ends{{{middle, box.ymax}, {middle, box.ymin}}};
    dem.reader()->to_pixels(ends);
    const Point axis = globe->south_pole - globe->north_pole;
    const auto latitude = [&](Point p) { return 90 - (180 * dot(p - globe->north_pole, axis) / dot(axis, axis)); };
    if (std::isfinite(latitude(ends[0]) + latitude(ends[1]))) return {latitude(ends[0]), latitude(ends[1])};
  }
  const double half = std::min(metres_across(grid) / kMetresInDegree / 2, 35.0);
  return {kTemperateLatitude + half, kTemperateLatitude - half};
}

/// On the scale of `Spot::rugged`.
double ruggedness(double relief, double height, const Settings& settings) {
  // A shore's relief is mostly the slope of the sea floor.
  relief = std::min(relief, 0.6 * height);
  if (relief >= settings.mountains) return kMountainous;
  return relief >= settings.hills || height >= kHighPlateau ? kHilly : kHilly * relief / settings.hills;
}

Natural terrain_of(double rugged) {
  if (rugged >= kMountainous) return Natural::mountains;
  return rugged >= kHilly ? Natural::hills : Natural::plains;
}

}  // namespace

Land read_elevation(const Grid& grid, const Raster& dem, const Settings& settings, Context& context) {
  const zonal::Heights heights = zonal::heights(grid, dem);
  Land land{.kinds = natural_kinds(),
            .kind = PerHex<TerrainId>(grid.size(), kNoTerrain),
            .elevation = parallel_map(grid.size(), [&](HexIndex h) { return to_a_tenth(heights.mean[h]); }),
            .sea_level = static_cast<float>(settings.sea_level),
            .water = PerHex<Water>(grid.size()),
            .biomes = {.names = {kCoverNames.begin(), kCoverNames.end()},
                       .of_hex = PerHex<std::uint8_t>(grid.size(), NaturalBiomes::kNone)},
            .rainfall = PerHex<float>(grid.size())};
  const auto above_sea = parallel_map(grid.size(), [&](HexIndex h) { return land.elevation[h] - land.sea_level; });
  const Latitudes real = latitudes_of(grid, dem);
  const Climate climate(grid, above_sea, {settings.north.value_or(real.north), settings.south.value_or(real.south)},
                        Dice());
  // A continent has deserts and rain forests. A county has neither.
  const double extremes = mix(0.45, 1, ramp(metres_across(grid), 0, 3e6));
  // Relief grows about as the root of the width of the ground measured, and the settings are for six miles.
  const double to_six_miles = std::sqrt(6 * kMetresInMile / heights.relief_metres);

  parallel_for(grid.size(), [&](HexIndex h) {
    Spot spot{.weather = climate.at(grid.centre(h)), .height = above_sea[h], .barren = 0.5};
    spot.weather.wetness = mix(0.6, spot.weather.wetness, extremes);
    land.rainfall[h] = rainfall_of(spot.weather);
    if (std::isnan(spot.height)) return;
    spot.rugged = ruggedness(heights.relief[h] * to_six_miles, spot.height, settings);
    spot.boggy = 0.6 * ramp(spot.height, 25, 0);
    spot.is_coastal =
        std::ranges::any_of(grid.neighbours(h), [&](HexIndex n) { return n != kNoHex && above_sea[n] <= 0; });
    const bool is_sea = spot.height <= 0;
    land.water[h] = is_sea ? Water::sea : Water::none;
    land.kind[h] = static_cast<TerrainId>(is_sea ? Natural::sea : terrain_of(spot.rugged));
    land.biomes.of_hex[h] = static_cast<std::uint8_t>(is_sea ? Cover::sea : cover_of(spot));
  });
  if (const auto missing = std::ranges::count(land.kind, kNoTerrain); missing > 0) {
    context.warn(fmt::format("{} has no heights for {}, whose terrain is left empty",
                             settings.raster.value_or(MapFile{}).name, counted(missing, "hex", "hexes")));
  }
  return land;
}

}  // namespace hexstock::stages::terrain
