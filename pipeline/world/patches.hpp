#pragma once

#include <algorithm>
#include <vector>

#include "core/grid.hpp"

namespace hexstock {

/// Whether any side of the hex has no neighbour on the map.
inline bool is_on_edge(const Grid& grid, HexIndex h) { return std::ranges::count(grid.neighbours(h), kNoHex) > 0; }

inline bool reaches_edge(const Grid& grid, const std::vector<HexIndex>& patch) {
  return std::ranges::any_of(patch, [&](HexIndex h) { return is_on_edge(grid, h); });
}

/// Calls `visit(hexes)` for each connected patch of hexes that share a `label_of(h)` other than 0.
/// A patch starts with its first hex in the grid's order.
void for_each_patch(const Grid& grid, auto&& label_of, auto&& visit) {
  std::vector<bool> seen(grid.size());
  std::vector<HexIndex> patch;
  for (HexIndex first = 0; first < grid.size(); ++first) {
    if (seen[first]) continue;
    const auto label = label_of(first);
    if (label == decltype(label){}) continue;
    seen[first] = true;
    patch.assign(1, first);
    for (std::size_t next = 0; next < patch.size(); ++next) {
      for (const HexIndex n : grid.neighbours(patch[next])) {
        if (n == kNoHex || seen[n] || label_of(n) != label) continue;
        seen[n] = true;
        patch.push_back(n);
      }
    }
    visit(patch);
  }
}

}  // namespace hexstock
