#include "text/hex_tree.hpp"

#include <algorithm>
#include <cstdlib>

#include "core/dice.hpp"

namespace hexstock::text {

HexTree::HexTree(const Grid& grid, const std::vector<HexIndex>& hexes) : grid_(&grid) {
  nodes_.reserve(hexes.size());
  for (const HexIndex h : hexes) nodes_.push_back(node_of(h));
  arrange(0, nodes_.size(), true);
}

void HexTree::arrange(std::size_t begin, std::size_t end, bool is_q) {
  if (end - begin < 2) return;
  const std::size_t middle = (begin + end) / 2;
  Node* const all = nodes_.data();
  std::ranges::nth_element(all + begin, all + middle, all + end, {},
                           [&](const Node& node) { return is_q ? node.at.q : node.at.r; });
  arrange(begin, middle, !is_q);
  arrange(middle + 1, end, !is_q);
}

void HexTree::search(std::size_t begin, std::size_t end, bool is_q, const Node& from, Found& best) const {
  if (begin == end) return;
  const std::size_t middle = (begin + end) / 2;
  const Node& node = nodes_[middle];
  const int gap = is_q ? from.at.q - node.at.q : from.at.r - node.at.r;
  search(gap < 0 ? begin : middle + 1, gap < 0 ? middle : end, !is_q, from, best);
  // Two hexes are at least as far apart as either of their coordinates.
  if (std::abs(gap) > best.distance) return;
  if (const int distance = steps_between(from.at, node.at); node.hex != from.hex && distance <= best.distance) {
    const auto lot = [&](HexIndex to) { return Dice().at(grid_->hex(from.hex)).at(grid_->hex(to)).bits(); };
    if (distance < best.distance || best.hex == kNoHex || lot(node.hex) < lot(best.hex)) best = {node.hex, distance};
  }
  search(gap < 0 ? middle + 1 : begin, gap < 0 ? end : middle, !is_q, from, best);
}

void HexTree::improve(HexIndex from, Found& best) const {
  if (!nodes_.empty()) search(0, nodes_.size(), true, node_of(from), best);
}

}  // namespace hexstock::text
