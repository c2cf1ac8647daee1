#pragma once

#include <algorithm>
#include <vector>

#include "core/grid.hpp"

namespace hexstock::stocking {

/// The hexes that lie too near a site for another of its kind. Each hex holds one at most.
class Spacing {
 public:
  /// `least` is the least distance between two sites.
  Spacing(const Grid& grid, int least)
      : grid_(&grid),
        least_(std::clamp(least, 1, grid.lattice().columns + grid.lattice().rows)),
        is_near_(grid.size()) {}

  [[nodiscard]] bool allows(HexIndex h) const { return !is_near_[h]; }
  void add(HexIndex h) {
    for (int steps = 0; steps < least_; ++steps) {
      grid_->for_each_on_ring(h, steps, [&](HexIndex near) { is_near_[near] = true; });
    }
  }

 private:
  const Grid* grid_;
  int least_;
  std::vector<bool> is_near_;
};

}  // namespace hexstock::stocking
