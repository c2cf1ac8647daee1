#pragma once

#include <algorithm>
#include <optional>
#include <vector>

#include "stages/modules/footprint.hpp"

namespace hexstock::stages::modules {

struct Written;

struct Piece {
  Footprint footprint;
  const Written* written = nullptr;  ///< Null for a rolled module.
};

/// The lattice with the modules laid on it. No two overlap.
class Board {
 public:
  explicit Board(const Lattice& lattice)
      : lattice_(lattice), owners_(static_cast<std::size_t>(lattice.columns) * lattice.rows, kFree) {}

  [[nodiscard]] const Lattice& lattice() const { return lattice_; }
  [[nodiscard]] bool is_free(Hex hex) const { return owner(hex) == kFree; }
  [[nodiscard]] bool is_closed(Hex hex) const { return owner(hex) == kClosed; }
  [[nodiscard]] bool has_room_for(const Footprint& footprint) const {
    return std::ranges::all_of(footprint.hexes, [this](Hex hex) { return is_free(hex); });
  }
  /// Good until the next `lay`. Null where there is none.
  [[nodiscard]] const Piece* piece_at(Hex hex) const { return owner(hex) < kClosed ? &pieces_[owner(hex)] : nullptr; }

  /// Lifts whatever is in its way.
  void lay(const Piece& piece);
  /// Removes the module that covers the hex, if any does.
  void lift(Hex hex);
  /// Lifts it, and bars the hex to every other.
  void close(Hex hex);
  /// In the order of their centres.
  [[nodiscard]] std::vector<Piece> pieces() const;

 private:
  static constexpr std::uint32_t kFree = 0xFFFFFFFF;
  static constexpr std::uint32_t kClosed = kFree - 1;

  [[nodiscard]] std::uint32_t owner(Hex hex) const {
    return lattice_.contains(hex) ? owners_[lattice_.id_of(hex) - 1] : kClosed;
  }
  void set_owner(Hex hex, std::uint32_t owner) { owners_[lattice_.id_of(hex) - 1] = owner; }

  Lattice lattice_;
  std::vector<std::uint32_t> owners_;
  std::vector<Piece> pieces_;  // Lifted ones stay here, owning no hex.
};

}  // namespace hexstock::stages::modules
