#pragma once

#include "world/terrain.hpp"
#include "world/water.hpp"

namespace hexstock {

/// The land as its method made it. What is worked out from this stays put when the user edits a hex.
struct UneditedTerrain {
  PerHex<TerrainId> kind;  ///< Among the kinds of `key::terrain`.
  PerHex<Water> water;

  void serialise(auto& io) { io(kind, water); }
};

namespace key {
inline constexpr Key<UneditedTerrain> unedited_terrain{"unedited terrain"};
}  // namespace key

}  // namespace hexstock
