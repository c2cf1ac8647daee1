#pragma once

#include <functional>

#include "core/grid.hpp"
#include "core/maps.hpp"
#include "zonal/footprint.hpp"
#include "zonal/scanner.hpp"

namespace hexstock::zonal {

using Visitor = std::function<void(HexIndex, const Footprint&, Scanner&)>;

/// Visits every hex once, on all threads, in an order that suits the raster. Each visitor serves one thread.
void walk(const Grid& grid, const Raster& raster, const std::function<Visitor()>& make_visitor);

/// How many pixels a typical hex measures from flat to flat, or 0 when the hexes have no place on the raster.
double pixels_across_hex(const Grid& grid, RasterReader& reader);

}  // namespace hexstock::zonal
