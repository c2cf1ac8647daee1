#pragma once

#include <cstdint>
#include <vector>

#include "core/grid.hpp"

namespace hexstock {

inline constexpr std::uint32_t kUnreached = 0xFFFFFFFF;

/// The steps from each hex to the nearest one that `is_source`, or kUnreached where that is more than `most`.
PerHex<std::uint32_t> steps_from(const Grid& grid, auto&& is_source, std::uint32_t most = kUnreached - 1) {
  PerHex<std::uint32_t> steps(grid.size(), kUnreached);
  std::vector<HexIndex> front;
  for (HexIndex h = 0; h < grid.size(); ++h) {
    if (!is_source(h)) continue;
    steps[h] = 0;
    front.push_back(h);
  }
  for (std::size_t next = 0; next < front.size() && steps[front[next]] < most; ++next) {
    for (const HexIndex n : grid.neighbours(front[next])) {
      if (n == kNoHex || steps[n] != kUnreached) continue;
      steps[n] = steps[front[next]] + 1;
      front.push_back(n);
    }
  }
  return steps;
}

}  // namespace hexstock
