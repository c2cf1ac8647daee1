#pragma once

#include <compare>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace hexstock {

/// A place on the lattice. Columns run east and rows south, both from 0.
struct Hex {
  std::int32_t col = 0;
  std::int32_t row = 0;

  [[nodiscard]] constexpr std::uint64_t packed() const {
    return (std::uint64_t{static_cast<std::uint32_t>(col)} << 32U) | static_cast<std::uint32_t>(row);
  }
  friend constexpr auto operator<=>(Hex, Hex) = default;
};

/// "012-034"
std::string label_of(Hex hex);
std::optional<Hex> parse_label(std::string_view label);

/// A hex's position in the grid's arrays. It changes when the grid does, so dice never depend on it.
using HexIndex = std::uint32_t;
inline constexpr HexIndex kNoHex = 0xFFFFFFFF;

inline constexpr int kSides = 6;

}  // namespace hexstock
