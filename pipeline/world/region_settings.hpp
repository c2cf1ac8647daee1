#pragma once

#include <optional>

#include "core/setting.hpp"
#include "world/regions.hpp"

namespace hexstock {

/// The `regions` section, which the borders and regions stages share.
struct RegionSettings {
  std::optional<int> count;
  std::optional<MapFile> polygons;
  std::optional<Name> field;
  std::optional<MapFile> raster;
  std::optional<File> legend;

  [[nodiscard]] bool is_mapped() const { return polygons || raster; }

  void fields(Fields& f) {
    f("count", count, "How many regions to grow. By default, a quarter of the square root of the number of land hexes",
      between(1, 100'000));
    f("polygons", polygons, "A layer of polygons. Each hex goes to the region that covers most of it");
    f("field", field, "The column of `polygons` that names each region");
    f("raster", raster, "A raster of codes, or a painted picture. Each hex goes to its commonest code or colour");
    f("legend", legend, "A table that gives a `name` to each `code` or `colour` of `raster`");
  }
};

namespace key {
/// The regions of the user's own map, before styles, renames and pins.
inline constexpr Key<Regions> mapped_regions{"mapped regions"};
}  // namespace key

}  // namespace hexstock
