#pragma once

#include <array>
#include <cstdint>
#include <cstdlib>
#include <string_view>

#include "core/geometry.hpp"
#include "core/hex.hpp"

namespace hexstock {

enum class Orientation : std::uint8_t { flat, pointy };

/// Coordinates in which a step in one direction is the same sum everywhere.
struct Axial {
  std::int32_t q = 0;
  std::int32_t r = 0;
};

inline int steps_between(Axial a, Axial b) {
  const int q = a.q - b.q;
  const int r = a.r - b.r;
  return (std::abs(q) + std::abs(r) + std::abs(q + r)) / 2;
}

/// The layout of QGIS's Create Grid: with flat tops, odd columns sit lower. With pointy tops, odd rows sit
/// further east. Sides count clockwise, from north for flat tops and from north-east for pointy ones.
struct Lattice {
  Orientation orientation = Orientation::flat;
  double size = 1;  ///< Flat to flat, in map units.
  Point origin;     ///< The north-west corner of the extent.
  std::int32_t columns = 0;
  std::int32_t rows = 0;

  [[nodiscard]] bool is_flat() const { return orientation == Orientation::flat; }
  /// From the centre to a corner.
  [[nodiscard]] double radius() const;
  [[nodiscard]] bool contains(Hex hex) const {
    return hex.col >= 0 && hex.col < columns && hex.row >= 0 && hex.row < rows;
  }
  [[nodiscard]] std::int64_t id_of(Hex hex) const { return (std::int64_t{hex.col} * rows) + hex.row + 1; }

  [[nodiscard]] Axial axial(Hex hex) const {
    return is_flat() ? Axial{hex.col, hex.row - (hex.col >> 1)} : Axial{hex.col - (hex.row >> 1), hex.row};
  }
  [[nodiscard]] Hex hex_of(Axial a) const {
    return is_flat() ? Hex{a.q, a.r + (a.q >> 1)} : Hex{a.q + (a.r >> 1), a.r};
  }
  /// The hex across a side, which may lie outside the lattice.
  [[nodiscard]] Hex neighbour(Hex hex, int side) const {
    constexpr std::array<Axial, kSides + 1> kSteps{{{0, -1}, {1, -1}, {1, 0}, {0, 1}, {-1, 1}, {-1, 0}, {0, -1}}};
    const Axial from = axial(hex);
    const Axial step = kSteps[is_flat() ? side : side + 1];
    return hex_of({from.q + step.q, from.r + step.r});
  }
  /// In steps.
  [[nodiscard]] int distance(Hex a, Hex b) const { return steps_between(axial(a), axial(b)); }
  /// The nearest of the eight compass points, as in "north-east".
  [[nodiscard]] std::string_view direction(Hex from, Hex to) const;

  [[nodiscard]] Point centre(Hex hex) const;
  /// Clockwise, so that side k runs from corner k to corner k + 1. Neighbours share corners bit for bit.
  [[nodiscard]] std::array<Point, kSides> corners(Hex hex) const;
  /// The hex that holds a point, which may lie outside the lattice.
  [[nodiscard]] Hex hex_at(Point point) const;
  /// The box around all of the lattice's hexes.
  [[nodiscard]] Box bounds() const;

  friend bool operator==(const Lattice&, const Lattice&) = default;
  void serialise(auto& io) { io(orientation, size, origin, columns, rows); }
};

}  // namespace hexstock
