#pragma once

#include "core/grid.hpp"
#include "world/water.hpp"

namespace hexstock::stages::terrain {

/// Cuts branching valleys into heights above a sea at 0, until all land slopes to the sea, to a lake or off the map,
/// and each lake stands level with its outlet. Returns how many hexes drain through each hex.
PerHex<float> erode(const Grid& grid, const PerHex<Water>& water, PerHex<float>& heights, int rounds);

}  // namespace hexstock::stages::terrain
