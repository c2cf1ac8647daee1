#pragma once

#include "core/grid.hpp"
#include "world/water.hpp"

namespace hexstock::stages::terrain {

/// Cuts branching valleys into heights above a sea at 0, until all land slopes to the sea, to a lake or off the map,
/// and each lake lies below its outlet. Returns how many hexes drain through each hex.
PerHex<float> erode(const Grid& grid, const PerHex<Water>& water, PerHex<float>& heights, int rounds);

/// The steps from each hex to the nearest sea, or 0 where there is no way to one.
PerHex<float> steps_to_sea(const Grid& grid, const PerHex<Water>& water);
/// The steps from each sea hex to the nearest shore.
PerHex<float> steps_to_land(const Grid& grid, const PerHex<Water>& water);

}  // namespace hexstock::stages::terrain
