#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "stages/terrain/climate.hpp"

namespace hexstock::stages::terrain {

/// The biomes of the built-in legend, in its order.
enum class Cover : std::uint8_t {
  sea,
  lake,
  glacier,
  tundra,
  taiga,
  forest,
  moor,
  grassland,
  steppe,
  scrub,
  desert,
  badlands,
  savanna,
  jungle,
  swamp,
  mangrove,
  hills,
  mountains
};

inline constexpr std::array<std::string_view, 18> kCoverNames{
    "sea",   "lake",   "glacier",  "tundra",  "taiga",  "forest", "moor",     "grassland", "steppe",
    "scrub", "desert", "badlands", "savanna", "jungle", "swamp",  "mangrove", "hills",     "mountains"};

inline constexpr double kHilly = 0.27;
inline constexpr double kMountainous = 0.48;

/// A spot of dry land.
struct Spot {
  Weather weather;
  double height = 0;  ///< Above sea level.
  double rugged = 0;  ///< From 0 to about 1.
  double boggy = 0;   ///< From 0 to 1, on flats beside a river, a lake or the sea.
  double barren = 0;  ///< From 0 to 1: how thin the soil is.
  bool is_coastal = false;
};

/// What grows there: Whittaker's diagram of warmth and rain, with the lie of the land laid over it.
Cover cover_of(const Spot& spot);

}  // namespace hexstock::stages::terrain
