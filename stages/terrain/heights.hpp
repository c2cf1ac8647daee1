#pragma once

#include "core/dice.hpp"
#include "stages/terrain/land.hpp"

namespace hexstock::stages::terrain {

/// Gives rolled terrain its water, its biomes, and heights down which rivers can run.
void add_water_and_heights(Land& land, const Grid& grid, Dice dice);

}  // namespace hexstock::stages::terrain
