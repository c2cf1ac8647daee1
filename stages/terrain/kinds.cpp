#include "stages/terrain/kinds.hpp"

#include <array>

#include "core/names.hpp"
#include "core/numbers.hpp"
#include "world/terrain_words.hpp"

namespace hexstock::stages::terrain {
namespace {

constexpr std::array<std::string_view, kLastCode> kCodeNames{"random",   "ocean",  "plain",  "forest",
                                                             "mountain", "desert", "wetland"};

}  // namespace

Kind kind_named(std::string_view name, std::optional<Code> code) {
  const TerrainMeaning* meaning = meaning_of_terrain(name);
  Ground ground = meaning != nullptr ? meaning->ground : Ground::plain;
  if (code && *code != kRandomCode) ground = static_cast<Ground>(*code);
  // Only the code decides between land and water.
  if (meaning == nullptr || (meaning->ground == Ground::ocean) != (ground == Ground::ocean)) {
    meaning = &meaning_of_ground(ground);
  }
  return {.name = std::string(trim(name)),
          .code = code.value_or(static_cast<Code>(ground)),
          .ground = ground,
          .biome = std::string(meaning->biome),
          .height = meaning->height};
}

bool is_known_terrain(std::string_view name) { return meaning_of_terrain(name) != nullptr; }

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
