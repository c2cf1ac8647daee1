#pragma once

#include "core/dice.hpp"
#include "core/grid.hpp"
#include "world/water.hpp"

namespace hexstock::stages::terrain {

/// A continent before anything grows on it.
struct Relief {
  PerHex<Water> water;
  PerHex<float> heights;
  PerHex<float> rugged;
  PerHex<float> drained;  ///< How many hexes drain through each.
};

/// Raises a continent on a grid that lacks none of its lattice's hexes, with `land` as the share above the sea.
Relief raise_continent(const Grid& whole, bool is_round, double land, Dice dice);

}  // namespace hexstock::stages::terrain
