#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "world/terrain.hpp"

namespace hexstock::stages::terrain {

/// The number of a Ground Rules table: 1 for the random one, and otherwise a Ground.
using Code = std::uint8_t;
inline constexpr Code kRandomCode = 1;
inline constexpr Code kOceanCode = 2;
inline constexpr Code kLastCode = 7;
inline constexpr TerrainId kMostKinds = 4000;

/// A terrain, with all that follows from it.
struct Kind {
  std::string name;
  Code code = 0;
  Ground ground = Ground::unknown;
  std::string biome;
  float height = 0;  ///< Typical, in metres above the sea.

  friend bool operator==(const Kind&, const Kind&) = default;
};

/// Works out the rest from the words in the name, and failing that from the code. With neither it is a plain.
Kind kind_named(std::string_view name, std::optional<Code> code = {});

/// Whether the name alone says what kind of ground it is.
bool is_known_terrain(std::string_view name);

/// From `3`, `A3` or `plain`.
std::optional<Code> parse_code(std::string_view text);
inline constexpr std::string_view kCodeAdvice =
    "Use 1 to 7, A1 to A7, or random, ocean, plain, forest, mountain, desert or wetland.";

/// The terrains of `continent` and `elevation`, in the order of `natural_kinds`.
enum class Natural : std::uint8_t { sea, lake, plains, hills, mountains, forest, desert, swamp };
std::vector<Kind> natural_kinds();

}  // namespace hexstock::stages::terrain
