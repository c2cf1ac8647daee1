#pragma once

#include <optional>
#include <string>

#include "core/pins.hpp"
#include "stages/terrain/land.hpp"

namespace hexstock::stages::terrain {

struct LandPins {
  In<HexPins> elevation;
  In<HexPins> terrain;
  In<HexPins> code;
  In<HexPins> water;
  In<HexPins> features;
};

/// Lays the user's cells over the land. What is not pinned in such a hex follows what is: a hex retyped as sea sinks,
/// and one sunk below the sea is sea. No other hex changes. Returns a warning about cells that mean nothing.
std::optional<std::string> overlay(Land& land, const Grid& grid, const LandPins& pins);

}  // namespace hexstock::stages::terrain
