#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include "core/grid.hpp"
#include "core/parallel.hpp"

namespace hexstock {

inline constexpr std::uint32_t kUnreached = 0xFFFFFFFF;

/// The steps from each hex to the nearest one that `is_source`, or kUnreached where that is more than `most`.
PerHex<std::uint32_t> steps_from(const Grid& grid, auto&& is_source, std::uint32_t most = kUnreached - 1) {
  PerHex<std::uint32_t> steps = parallel_map(grid.size(), [&](HexIndex h) { return is_source(h) ? 0 : kUnreached; });
  std::vector<HexIndex> front = parallel_filter(grid.size(), [&](HexIndex h) {
    return steps[h] == 0 &&
           std::ranges::any_of(grid.neighbours(h), [&](HexIndex n) { return n != kNoHex && steps[n] != 0; });
  });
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
