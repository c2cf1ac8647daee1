#include "stages/terrain/kinds.hpp"

#include <array>

#include "core/names.hpp"
#include "core/numbers.hpp"

namespace hexstock::stages::terrain {
namespace {

struct Meaning {
  std::string_view words;
  Ground ground;
  std::string_view biome;
  float height;
};

// The first six are what the codes 2 to 7 mean.
constexpr std::array<Meaning, 20> kMeanings{{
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

constexpr std::array<std::string_view, kLastCode> kCodeNames{"random",   "ocean",  "plain",  "forest",
                                                             "mountain", "desert", "wetland"};

/// The last word that means anything decides, as in "forested hills" or "deep forest".
const Meaning* meaning_of(std::string_view name) {
  const Meaning* found = nullptr;
  for (const std::string& word : split(fold(name), ' ')) {
    const auto is_word = [&](const std::string& known) { return word == known || word == known + 's'; };
    for (const Meaning& meaning : kMeanings) {
      if (std::ranges::any_of(split(meaning.words, ' '), is_word)) found = &meaning;
    }
  }
  return found;
}

}  // namespace

Kind kind_named(std::string_view name, std::optional<Code> code) {
  const Meaning* meaning = meaning_of(name);
  Ground ground = meaning != nullptr ? meaning->ground : Ground::plain;
  if (code && *code != kRandomCode) ground = static_cast<Ground>(*code);
  // Only the code decides between land and water.
  if (meaning == nullptr || (meaning->ground == Ground::ocean) != (ground == Ground::ocean)) {
    meaning = &kMeanings[static_cast<Code>(ground) - kOceanCode];
  }
  return {.name = std::string(trim(name)),
          .code = code.value_or(static_cast<Code>(ground)),
          .ground = ground,
          .biome = std::string(meaning->biome),
          .height = meaning->height};
}

bool is_known_terrain(std::string_view name) { return meaning_of(name) != nullptr; }

std::optional<Code> parse_code(std::string_view text) {
  const std::string folded = fold(text);
  const auto number = parse_integer(std::string_view(folded).substr(folded.starts_with('a') ? 1 : 0));
  for (Code code = kRandomCode; code <= kLastCode; ++code) {
    const std::string name(kCodeNames[code - 1]);
    if (number == code || folded == name || folded == name + 's') return code;
  }
  return std::nullopt;
}

std::vector<Kind> natural_kinds() {
  std::vector<Kind> kinds;
  for (const char* name : {"sea", "lake", "plains", "hills", "mountains", "forest", "desert", "swamp"}) {
    kinds.push_back(kind_named(name));
  }
  return kinds;
}

}  // namespace hexstock::stages::terrain
