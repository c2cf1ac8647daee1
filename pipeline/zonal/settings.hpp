#pragma once

#include <optional>

#include "core/setting.hpp"
#include "zonal/majority.hpp"

namespace hexstock::zonal {

/// The `biomes` section, which the biomes and lakes stages share.
struct BiomeSettings {
  std::optional<MapFile> raster;
  std::optional<MapFile> polygons;
  std::optional<Name> field;
  std::optional<File> legend;
  Rule rule = Rule::centres;

  [[nodiscard]] bool is_mapped() const { return raster || polygons; }
  void fields(Fields& f) {
    f("raster", raster, "Biome codes in any CRS, or a picture painted in the legend's colours");
    f("polygons", polygons, "Polygons, in place of a raster. With neither, the terrain stage gives the biomes");
    f("field", field, "The column of `polygons` that holds each one's biome, as a code or a name");
    f("legend", legend, "A table of code, name, colour and water. Without one, a biome's name is its code");
    f("rule", rule, "Which pixels count: those whose centres lie in the hex, as in QGIS, or each by its area in it",
      one_of({"centres", "area"}));
  }
};

}  // namespace hexstock::zonal
