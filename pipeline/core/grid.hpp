#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/lattice.hpp"

namespace hexstock {

/// A coordinate reference system, as a GeoPackage records it.
struct Crs {
  std::string name = "map";
  std::string wkt = R"(LOCAL_CS["map",UNIT["metre",1]])";
  std::int32_t epsg = 0;  ///< 0 when it has no code.
  double metres_per_unit = 1;

  [[nodiscard]] bool is_local() const { return wkt.starts_with("LOCAL_CS"); }
  void serialise(auto& io) { io(name, wkt, epsg, metres_per_unit); }
};

/// The hexes of a lattice that are on the map, column by column. Every per-hex array follows this order.
class Grid {
 public:
  Grid() = default;
  /// `hexes` must be sorted and within the lattice. `own_ids` holds an adopted grid's id for each.
  Grid(Lattice lattice, Crs crs, std::vector<Hex> hexes, std::vector<std::int64_t> own_ids = {});

  [[nodiscard]] const Lattice& lattice() const { return lattice_; }
  [[nodiscard]] const Crs& crs() const { return crs_; }
  [[nodiscard]] bool is_adopted() const { return !own_ids_.empty(); }
  [[nodiscard]] HexIndex size() const { return static_cast<HexIndex>(hexes_.size()); }
  /// Flat to flat.
  [[nodiscard]] double hex_metres() const { return lattice_.size * crs_.metres_per_unit; }

  [[nodiscard]] Hex hex(HexIndex h) const { return hexes_[h]; }
  [[nodiscard]] std::int64_t id(HexIndex h) const { return is_adopted() ? own_ids_[h] : lattice_.id_of(hexes_[h]); }
  [[nodiscard]] std::string label(HexIndex h) const { return label_of(hexes_[h]); }
  /// What identifies the hex from run to run: its label, or its id in an adopted grid.
  [[nodiscard]] std::string key(HexIndex h) const { return is_adopted() ? std::to_string(id(h)) : label(h); }
  [[nodiscard]] Point centre(HexIndex h) const { return lattice_.centre(hexes_[h]); }
  [[nodiscard]] int distance(HexIndex a, HexIndex b) const { return lattice_.distance(hexes_[a], hexes_[b]); }

  // Each of these gives kNoHex for a hex that is off the map.
  [[nodiscard]] HexIndex index_of(Hex hex) const {
    return lattice_.contains(hex) ? index_[lattice_.id_of(hex) - 1] : kNoHex;
  }
  [[nodiscard]] HexIndex index_of_id(std::int64_t id) const;
  /// By id or by label, as users name a hex.
  [[nodiscard]] HexIndex find(std::string_view id_or_label) const;
  [[nodiscard]] HexIndex neighbour(HexIndex h, int side) const { return index_of(lattice_.neighbour(hexes_[h], side)); }
  [[nodiscard]] std::array<HexIndex, kSides> neighbours(HexIndex h) const {
    // A map that fills its lattice needs no look-ups, which miss the cache when a flood jumps about a large one.
    const bool is_full = hexes_.size() == index_.size();
    const auto rows = static_cast<HexIndex>(lattice_.rows);
    const Hex hex = is_full ? Hex{static_cast<int>(h / rows), static_cast<int>(h % rows)} : hexes_[h];
    if (hex.col == 0 || hex.row == 0 || hex.col == lattice_.columns - 1 || hex.row == lattice_.rows - 1) {
      return neighbours_on_rim(h);
    }
    const auto& to = strides_[(lattice_.is_flat() ? hex.col : hex.row) % 2];
    if (is_full) {
      const auto at = [&](int side) { return static_cast<HexIndex>(h + to[side]); };
      return {at(0), at(1), at(2), at(3), at(4), at(5)};
    }
    const HexIndex* here = &index_[lattice_.id_of(hex) - 1];
    return {here[to[0]], here[to[1]], here[to[2]], here[to[3]], here[to[4]], here[to[5]]};
  }

  /// Calls `visit` with each hex on the map that lies exactly `steps` from `h`.
  void for_each_on_ring(HexIndex h, int steps, auto&& visit) const {
    if (steps == 0) {
      visit(h);
      return;
    }
    Hex hex = hexes_[h];
    for (int step = 0; step < steps; ++step) hex = lattice_.neighbour(hex, 4);
    for (int side = 0; side < kSides; ++side) {
      for (int step = 0; step < steps; ++step) {
        if (const HexIndex found = index_of(hex); found != kNoHex) visit(found);
        hex = lattice_.neighbour(hex, side);
      }
    }
  }

  void serialise(auto& io) {
    io(lattice_, crs_, hexes_, own_ids_);
    if (io.is_reading()) build_indexes();
  }

 private:
  void build_indexes();
  [[nodiscard]] std::array<HexIndex, kSides> neighbours_on_rim(HexIndex h) const;

  Lattice lattice_;
  Crs crs_;
  std::vector<Hex> hexes_;
  std::vector<std::int64_t> own_ids_;
  std::vector<HexIndex> index_;
  std::vector<HexIndex> by_own_id_;
  /// How far off in `index_` each neighbour lies, for a hex on an even line and on an odd one.
  std::array<std::array<std::int64_t, kSides>, 2> strides_{};
};

/// One value for each hex of the grid, in its order.
template <class T>
using PerHex = std::vector<T>;

}  // namespace hexstock
