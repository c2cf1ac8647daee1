#include "text/hex_tree.hpp"

#include <algorithm>
#include <cstdlib>

#include "core/dice.hpp"

namespace hexstock::text {

HexTree::HexTree(const Grid& grid, std::vector<HexIndex> hexes) : grid_(&grid), hexes_(std::move(hexes)) {
  arrange(0, hexes_.size(), true);
}

int HexTree::coordinate(HexIndex h, bool is_q) const {
  const Axial axial = grid_->lattice().axial(grid_->hex(h));
  return is_q ? axial.q : axial.r;
}

void HexTree::arrange(std::size_t begin, std::size_t end, bool is_q) {
  if (end - begin < 2) return;
  const std::size_t middle = (begin + end) / 2;
  HexIndex* const all = hexes_.data();
  std::ranges::nth_element(all + begin, all + middle, all + end, {}, [&](HexIndex h) { return coordinate(h, is_q); });
  arrange(begin, middle, !is_q);
  arrange(middle + 1, end, !is_q);
}

void HexTree::search(std::size_t begin, std::size_t end, bool is_q, HexIndex from, Found& best) const {
  if (begin == end) return;
  const std::size_t middle = (begin + end) / 2;
  const HexIndex h = hexes_[middle];
  if (const int distance = grid_->distance(from, h); h != from && distance <= best.distance) {
    const auto lot = [&](HexIndex to) { return Dice().at(grid_->hex(from)).at(grid_->hex(to)).bits(); };
    if (distance < best.distance || best.hex == kNoHex || lot(h) < lot(best.hex)) best = {h, distance};
  }
  // Two hexes are at least as far apart as either of their coordinates.
  const int gap = coordinate(from, is_q) - coordinate(h, is_q);
  search(gap < 0 ? begin : middle + 1, gap < 0 ? middle : end, !is_q, from, best);
  if (std::abs(gap) <= best.distance) search(gap < 0 ? middle + 1 : begin, gap < 0 ? end : middle, !is_q, from, best);
}

void HexTree::improve(HexIndex from, Found& best) const { search(0, hexes_.size(), true, from, best); }

}  // namespace hexstock::text
