#pragma once

#include <cmath>

#include "core/grid.hpp"

namespace hexstock::stages::terrain {

/// Coordinates in which any map is centred on 0 and has an area of 4, so that one design fits every size.
class Frame {
 public:
  explicit Frame(const Lattice& lattice) : bounds_(lattice.bounds()) {
    scale_ = 2 / std::sqrt(bounds_.width() * bounds_.height());
    hex_ = lattice.size * scale_;
  }

  [[nodiscard]] const Box& bounds() const { return bounds_; }
  /// The north-east corner.
  [[nodiscard]] Point corner() const { return Point{bounds_.width(), bounds_.height()} * (scale_ / 2); }
  /// The size of a hex.
  [[nodiscard]] double hex() const { return hex_; }
  [[nodiscard]] Point of(Point on_map) const {
    return ((on_map - Point{bounds_.xmin, bounds_.ymin}) * scale_) - corner();
  }

 private:
  Box bounds_;
  double scale_;
  double hex_;
};

/// The centre of a hex, in widths of a hex from the north-west corner of the map.
inline Point in_hexes(const Grid& grid, HexIndex h) {
  return (grid.centre(h) - grid.lattice().origin) * (1 / grid.lattice().size);
}

}  // namespace hexstock::stages::terrain
