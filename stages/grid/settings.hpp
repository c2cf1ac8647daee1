#pragma once

#include <optional>
#include <vector>

#include "core/lattice.hpp"
#include "core/numbers.hpp"
#include "core/setting.hpp"

namespace hexstock::stages::grid {

inline constexpr double kDefaultHexMetres = 6 * kMetresInMile;
inline constexpr int kDefaultColumns = 32;
inline constexpr int kDefaultRows = 24;

struct Settings {
  std::optional<Length> hex_size;
  std::optional<Orientation> orientation;
  std::optional<Name> crs;
  std::optional<int> columns;
  std::optional<int> rows;
  std::optional<int> radius;
  std::vector<double> extent;
  std::optional<MapFile> mask;
  std::optional<MapFile> from;
  std::optional<Name> layer;

  void fields(Fields& f) {
    f("hex_size", hex_size, "From one flat side of a hex to the other. 6 mi unless set", at_least(0.001));
    f("orientation", orientation, "Whether a hex has a side or a corner at its top. flat unless set",
      one_of({"flat", "pointy"}));
    f("crs", crs,
      "A projected CRS, as an EPSG code, a PROJ string or WKT. Unless set, that of the mask, or a local one in metres");
    f("columns", columns, "The width of a rectangular map, in hexes. With no shape at all, the map is 32 by 24",
      at_least(1));
    f("rows", rows, "The height of a rectangular map, in hexes", at_least(1));
    f("radius", radius, "The rings around the centre hex of a hexagonal map: 6 gives 127 hexes", at_least(0));
    f("extent", extent, "[xmin, ymin, xmax, ymax] in the units of the CRS, filled as QGIS's Create Grid fills it");
    f("mask", mask,
      "Polygons. Only hexes that intersect them are kept. They give the CRS and extent unless those are set");
    f("from", from, "A layer of hexes to adopt, with its ids, outlines and columns. The file is never written");
    f("layer", layer, "The layer of `from`, or of `mask`, when the file has several");
  }
};

}  // namespace hexstock::stages::grid
