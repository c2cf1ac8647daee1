#pragma once

#include <vector>

#include "core/geometry.hpp"
#include "core/grid.hpp"

namespace hexstock {

// Between chains of hexes and the lines that show them, for rivers and roads.

/// The middle of one side of a hex.
Point side_point(const Grid& grid, HexIndex h, int side);

/// Where a line that crosses these two sides passes through the hex: towards the inside of its bend, and a little
/// astray, so that no line runs dead straight. A side of -1 means that the line ends there.
Point bend_point(const Grid& grid, HexIndex h, int side, int other_side);

/// A Catmull-Rom curve through all of the points but the first and the last, which only set its direction at each end.
Line smooth_line(const std::vector<Point>& points);

/// The hexes that a line passes through, each a neighbour of the one before. kNoHex stands for a stretch off the map.
std::vector<HexIndex> hexes_along(const Grid& grid, const Line& line);

}  // namespace hexstock
