#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "core/error.hpp"

namespace hexstock::config {

/// A YAML value with its aliases and merges resolved, and every scalar still as it was typed.
struct Tree {
  enum class Kind : std::uint8_t { nothing, scalar, list, map };

  Kind kind = Kind::nothing;
  std::string key;  ///< Within a map.
  std::string text;
  int line = 0;  ///< Of its key, when it has one.
  std::vector<Tree> children;
};

inline constexpr std::size_t kMostYamlBytes = 4'000'000;
inline constexpr int kMostYamlDepth = 32;
inline constexpr int kMostYamlValues = 500'000;

/// Throws Error when the text is not one YAML document within the limits.
Tree parse_yaml(const std::string& text, const std::string& file);

}  // namespace hexstock::config
