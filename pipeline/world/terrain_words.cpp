#include "world/terrain_words.hpp"

#include <algorithm>
#include <array>

#include "core/names.hpp"

namespace hexstock {
namespace {

// The first six are in the order of Ground.
constexpr std::array<TerrainMeaning, 20> kMeanings{{
    {"ocean sea water shallow deep reef bay", Ground::ocean, "sea", -60},
    {"plain grassland grass clear farmland field meadow prairie", Ground::plain, "grassland", 60},
    {"forest wood woodland", Ground::forest, "forest", 130},
    {"mountain peak volcano", Ground::mountain, "mountains", 1700},
    {"desert dune sand waste", Ground::desert, "desert", 220},
    {"wetland swamp marsh marshes bog fen mire", Ground::wetland, "swamp", 8},
    {"lake", Ground::ocean, "lake", 0},
    {"hill foothill highland", Ground::mountain, "hills", 600},
    {"badland canyon", Ground::desert, "badlands", 450},
    {"scrub scrubland brush", Ground::plain, "scrub", 110},
    {"steppe", Ground::plain, "steppe", 180},
    {"savanna savannah", Ground::plain, "savanna", 120},
    {"moor moorland heath", Ground::plain, "moor", 250},
    {"tundra", Ground::plain, "tundra", 120},
    {"glacier ice", Ground::mountain, "glacier", 1900},
    {"taiga pinewood", Ground::forest, "taiga", 260},
    {"jungle rainforest", Ground::forest, "jungle", 110},
    {"mangrove", Ground::wetland, "mangrove", 2},
    {"beach coast shore", Ground::plain, "grassland", 5},
    {"island", Ground::plain, "grassland", 20},
}};

}  // namespace

const TerrainMeaning* meaning_of_terrain(std::string_view name) {
  const TerrainMeaning* found = nullptr;
  for (const std::string& word : split(fold(name), ' ')) {
    const auto is_word = [&](const std::string& known) { return word == known || word == known + 's'; };
    for (const TerrainMeaning& meaning : kMeanings) {
      if (std::ranges::any_of(split(meaning.words, ' '), is_word)) found = &meaning;
    }
  }
  return found;
}

const TerrainMeaning& meaning_of_ground(Ground ground) {
  return kMeanings[static_cast<std::size_t>(ground) - static_cast<std::size_t>(Ground::ocean)];
}

}  // namespace hexstock
