#pragma once

#include "core/dice.hpp"
#include "stages/terrain/land.hpp"

namespace hexstock::stages::terrain {

/// Moves the terrains within each patch of one code, so that like lies by like: hills around peaks, and shallows along
/// the shore. Each hex keeps its code, each patch keeps all that was rolled in it, and hexes with a preset stay.
void sort_variants(Land& land, const Grid& grid, const PerHex<TerrainId>& presets, Dice dice);

}  // namespace hexstock::stages::terrain
