#pragma once

#include <string_view>

#include "world/terrain.hpp"

namespace hexstock {

/// What the name of a terrain or a biome says about it.
struct TerrainMeaning {
  std::string_view words;  ///< Separated by spaces.
  Ground ground = Ground::unknown;
  std::string_view biome;  ///< In the built-in legend.
  float height = 0;        ///< Typical, in metres above the sea.
};

/// The last word that means anything decides, as in "forested hills" or "deep forest". Null when none does.
const TerrainMeaning* meaning_of_terrain(std::string_view name);

/// The usual terrain of any ground but `unknown`.
const TerrainMeaning& meaning_of_ground(Ground ground);

}  // namespace hexstock
