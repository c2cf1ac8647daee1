#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "stages/landforms/landforms.hpp"

namespace hexstock::stages::landforms {

/// What a hex can be part of.
enum class Form : std::uint8_t { none, range, hills, forest, swamp, desert, lake, sea, gulf, island };

/// As in the layer's `kind` and in the prompt table "range name".
inline std::string_view name_of(Form form) {
  constexpr std::array<std::string_view, 10> kNames{"",       "range", "hills", "forest", "swamp",
                                                    "desert", "lake",  "sea",   "gulf",   "island"};
  return kNames[static_cast<std::size_t>(form)];
}

struct Forms {
  PerHex<Form> made;  ///< By the terrain as its method made it.
  PerHex<Form> now;   ///< With biomes, lakes and the user's edits.
};

/// Every form but islands. Throws Error for a setting that names no biome or terrain.
Forms find_cover(const Settings& settings, const Inputs& in);

/// Islands alone, since their hexes can be part of a forest or a range too.
Forms find_islands(const Inputs& in);

}  // namespace hexstock::stages::landforms
