#pragma once

#include "core/context.hpp"
#include "core/dice.hpp"
#include "stages/terrain/land.hpp"
#include "stages/terrain/settings.hpp"

namespace hexstock::stages::terrain {

/// The land by `ground_rules` or `transitions`. Throws every fault in the tables and presets at once.
Land make_rolled_land(const Grid& grid, const Settings& settings, Dice dice, Context& context);

/// Throws the same faults, or those of the tables alone when there is no grid.
void check_tables(const Grid* grid, const Settings& settings, Context& context);

}  // namespace hexstock::stages::terrain
