#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "core/grid.hpp"
#include "core/key.hpp"

namespace hexstock {

/// The lie of the land, whichever method made it. The values are the codes of the Ground Rules tables.
enum class Ground : std::uint8_t { unknown = 0, ocean = 2, plain, forest, mountain, desert, wetland };

struct TerrainKind {
  std::string name;  ///< "hills", "scrub"
  Ground ground = Ground::unknown;

  void serialise(auto& io) { io(name, ground); }
};

using TerrainId = std::uint16_t;
inline constexpr TerrainId kNoTerrain = 0xFFFF;

struct Terrain {
  std::vector<TerrainKind> kinds;
  PerHex<TerrainId> kind;
  /// Metres, NaN where unknown. Table-made terrain gets its heights from its kinds and the distance to the sea.
  PerHex<float> elevation;
  float sea_level = 0;

  [[nodiscard]] const TerrainKind* at(HexIndex h) const { return kind[h] == kNoTerrain ? nullptr : &kinds[kind[h]]; }
  void serialise(auto& io) { io(kinds, kind, elevation, sea_level); }
};

/// What the terrain stage offers as biomes, by their names in the legend: a name for each hex, or a picture.
struct NaturalBiomes {
  static constexpr std::uint8_t kNone = 0xFF;

  std::vector<std::string> names;
  PerHex<std::uint8_t> of_hex;  ///< Empty when there is a picture.
  Box extent;
  std::int32_t width = 0;
  std::int32_t height = 0;
  std::vector<std::uint8_t> pixels;  ///< Row by row from the north-west.

  void serialise(auto& io) { io(names, of_hex, extent, width, height, pixels); }
};

namespace key {
inline constexpr Key<Terrain> terrain{"terrain"};
inline constexpr Key<NaturalBiomes> natural_biomes{"natural biomes"};
/// How much rain each hex gets, where 1 is average. Empty when the method knows nothing of rain.
inline constexpr Key<PerHex<float>> rainfall{"rainfall"};
}  // namespace key

}  // namespace hexstock
