#pragma once

#include <cstdint>

#include "core/grid.hpp"
#include "core/key.hpp"
#include "core/layer.hpp"
#include "core/pins.hpp"

namespace hexstock {

enum class Water : std::uint8_t { none, sea, lake };

/// The `water` column of `hexes`, which terrain, biomes and drainage each refine.
Column water_column();
Cell water_cell(Water water);
/// Lays the user's `water` cells over generated ones. Any word but "lake" counts as sea.
void apply_pins(PerHex<Water>& water, const HexPins& pins);
/// Gives each lake the height of its lowest hex, so that it has one surface and one outlet.
void level_lakes(const Grid& grid, const PerHex<Water>& water, PerHex<float>& heights);

namespace key {
inline constexpr Key<PerHex<Water>> water{"water"};
}  // namespace key

}  // namespace hexstock
