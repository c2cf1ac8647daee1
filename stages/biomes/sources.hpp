#pragma once

#include "stages/biomes/stage.hpp"

namespace hexstock::stages::biomes {

// Each gives the code of every hex, or zonal::kNoCode, and adds to the legend what it lacks.

PerHex<Code> from_raster(const Settings& settings, const Grid& grid, Legend& legend, Context& context);
PerHex<Code> from_polygons(const Settings& settings, const Grid& grid, Legend& legend, Context& context);
PerHex<Code> from_terrain(const NaturalBiomes& natural, zonal::Rule rule, const Grid& grid, Legend& legend,
                          Context& context);

}  // namespace hexstock::stages::biomes
