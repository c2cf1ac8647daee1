#pragma once

#include <vector>

#include "core/grid.hpp"

namespace hexstock::text {

/// Finds the nearest of a set of hexes: a k-d tree (Bentley, 1975) over axial coordinates, held in one array.
class HexTree {
 public:
  struct Found {
    HexIndex hex = kNoHex;
    int distance = 0;
  };

  HexTree() = default;
  /// The grid must outlive it.
  HexTree(const Grid& grid, const std::vector<HexIndex>& hexes);

  /// Makes `best` the nearest hex other than `from`, if one beats it. Start with no hex and the greatest distance.
  /// A tie goes by a hash of the two places, so it favours no direction and no third hex changes it.
  void improve(HexIndex from, Found& best) const;

 private:
  struct Node {
    Axial at;
    HexIndex hex;
  };

  [[nodiscard]] Node node_of(HexIndex h) const { return {grid_->lattice().axial(grid_->hex(h)), h}; }
  void arrange(std::size_t begin, std::size_t end, bool is_q);
  void search(std::size_t begin, std::size_t end, bool is_q, const Node& from, Found& best) const;

  const Grid* grid_ = nullptr;
  std::vector<Node> nodes_;
};

}  // namespace hexstock::text
