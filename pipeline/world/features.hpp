#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "core/grid.hpp"
#include "core/key.hpp"

namespace hexstock {

/// What a terrain's features table can put in a hex.
enum class HexFeature : std::uint8_t { settlement, fortification, ruin, dungeon, point_of_interest, road, waterway };

/// In the order of `HexFeature`.
inline constexpr std::array<std::string_view, 7> kFeatureNames{
    "settlement", "fortification", "ruin", "dungeon", "point of interest", "road", "waterway"};

struct HexFeatures {
  std::uint8_t bits = 0;

  [[nodiscard]] constexpr bool has(HexFeature feature) const { return (bits & bit(feature)) != 0; }
  constexpr void add(HexFeature feature) { bits |= bit(feature); }
  /// The user chose them, so they come before rolled ones where the two are too close.
  [[nodiscard]] constexpr bool is_preset() const { return (bits & kPreset) != 0; }
  [[nodiscard]] constexpr HexFeatures as_preset() const { return {static_cast<std::uint8_t>(bits | kPreset)}; }
  friend constexpr bool operator==(HexFeatures, HexFeatures) = default;

 private:
  static constexpr unsigned kPreset = 1U << kFeatureNames.size();
  static constexpr unsigned bit(HexFeature feature) { return 1U << static_cast<unsigned>(feature); }
};

namespace key {
/// Empty when the terrain's method rolls no features.
inline constexpr Key<PerHex<HexFeatures>> features{"features"};
}  // namespace key

}  // namespace hexstock
