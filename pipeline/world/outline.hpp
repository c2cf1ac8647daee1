#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/geometry.hpp"
#include "core/grid.hpp"

namespace hexstock {

// Hexes dissolved into one polygon for each connected piece, with its holes. Only three hexes meet at a corner,
// so rings never touch and every Area is valid. The time is linear in the number of hexes.

/// The outline of each label below `count`. A hex with any other label belongs to none.
std::vector<Area> outlines(const Grid& grid, const PerHex<std::uint32_t>& labels, std::size_t count);

/// The outline of a few hexes, in any order. Its cost does not depend on the size of the grid.
Area outline(const Grid& grid, std::span<const HexIndex> hexes);

}  // namespace hexstock
