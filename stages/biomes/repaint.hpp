#pragma once

#include <map>

#include "stages/biomes/stage.hpp"

namespace hexstock::stages::biomes {

/// The code that the user's `biome_majority` or `biome` gives each pinned hex, or zonal::kNoCode where it was
/// cleared. Where both are pinned, the code decides. The legend learns the codes and names that it lacks.
std::map<HexIndex, Code> pinned_codes(const Inputs& in, Legend& legend, Context& context);

}  // namespace hexstock::stages::biomes
