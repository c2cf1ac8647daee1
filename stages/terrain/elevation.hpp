#pragma once

#include "core/context.hpp"
#include "core/maps.hpp"
#include "stages/terrain/land.hpp"
#include "stages/terrain/settings.hpp"

namespace hexstock::stages::terrain {

/// Sea, plains, hills and mountains from a raster of heights, with the biomes that its climate would give.
Land read_elevation(const Grid& grid, const Raster& dem, const Settings& settings, Context& context);

}  // namespace hexstock::stages::terrain
