#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "core/lattice.hpp"

namespace hexstock::stages::modules {

inline constexpr int kShapes = 4;
inline constexpr int kModuleHexes = 4;

/// The sides of the centre on which the outer hexes of shapes 1 to 4 lie, before any rotation.
inline constexpr std::array<std::array<int, 3>, kShapes> kShapeSides{{{0, 1, 2}, {0, 1, 3}, {0, 1, 4}, {0, 2, 4}}};

/// Those that cover different hexes. Shape 4 looks the same after a third of a turn.
constexpr int rotations_of(int shape) { return shape == kShapes ? 2 : kSides; }

/// Where a module lies.
struct Footprint {
  /// The centre, then the outer hexes in the order of their sides.
  std::array<Hex, kModuleHexes> hexes;
  std::int8_t shape = 1;
  std::int8_t rotation = 0;  ///< In sixths of a turn, clockwise.
  std::int8_t moved = 0;     ///< The outer hex, 1 to 3, that was fudged out of its place. 0 for none.

  static Footprint of(const Lattice& lattice, Hex centre, int shape, int rotation);

  [[nodiscard]] Hex centre() const { return hexes[0]; }
  [[nodiscard]] bool covers(Hex hex) const;
  /// Every way to move one outer hex so that it touches another, but no longer the centre.
  [[nodiscard]] std::vector<Footprint> fudges(const Lattice& lattice) const;
  /// Calls `visit` with each of its fudges when `fudged`, and else with itself.
  void for_each_form(const Lattice& lattice, bool fudged, auto&& visit) const {
    if (!fudged) return visit(*this);
    for (const Footprint& fudge : fudges(lattice)) visit(fudge);
  }
  /// "012-033 moved to 013-035", or "" for a true shape.
  [[nodiscard]] std::string fudge_note(const Lattice& lattice) const;
  /// A name for dice.
  [[nodiscard]] std::uint64_t key() const;

  friend bool operator==(const Footprint&, const Footprint&) = default;
};

/// A module is known by its centre: 12034 is the one at 012-034. Rows added to the grid do not change that.
std::int64_t module_id_of(const Lattice& lattice, Hex centre);
std::optional<Hex> centre_of_module(const Lattice& lattice, std::int64_t id);

}  // namespace hexstock::stages::modules
