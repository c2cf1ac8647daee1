#pragma once

#include <cstdint>
#include <functional>

#include "core/dice.hpp"
#include "core/grid.hpp"
#include "stages/terrain/settings.hpp"

namespace hexstock::stages::terrain {

/// The order in which hexes are rolled, which depends only on where each hex is.
///
/// Rolling a hex writes at most one stride away and reads at most two. Hexes that share a turn lie at least four
/// strides apart, so rolling them at once gives exactly what rolling them one by one would.
class Schedule {
 public:
  Schedule(const Grid& grid, Order order, Hex centre, Dice dice);

  /// From 1 up.
  [[nodiscard]] std::uint32_t turn(HexIndex h) const;
  /// How far off the hexes are that count as its neighbours: 1, but for the coarse levels of `coarse_to_fine`.
  [[nodiscard]] int stride(HexIndex h) const;
  /// The neighbours of a hex at that stride, by side.
  [[nodiscard]] std::array<HexIndex, kSides> around(HexIndex h, int stride) const;
  /// With `centre_out` they follow the centre, so that a wider radius keeps the middle of the map.
  [[nodiscard]] Dice dice_at(HexIndex h) const;

  /// Calls `visit` for every hex, turn by turn, and on all threads within a turn.
  void run(const std::function<void(HexIndex)>& visit) const;

 private:
  [[nodiscard]] Axial place(HexIndex h) const;

  const Grid* grid_;
  Order order_;
  Hex centre_;
  Dice dice_;
};

}  // namespace hexstock::stages::terrain
