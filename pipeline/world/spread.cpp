#include "world/spread.hpp"

#include <algorithm>
#include <queue>

namespace hexstock {

std::vector<HexIndex> Spread::path_to(HexIndex h) const {
  std::vector<HexIndex> path;
  for (; h != kNoHex; h = previous[h]) path.push_back(h);
  std::ranges::reverse(path);
  return path;
}

Spread spread(const Grid& grid, const std::vector<HexIndex>& sources, const StepCost& step_cost, SpreadLimit limit) {
  Spread ways{PerHex<Cost>(grid.size(), kBarred), PerHex<HexIndex>(grid.size(), kNoHex),
              PerHex<HexIndex>(grid.size(), kNoHex)};
  // A cost in the high half and a hex in the low half.
  std::priority_queue<std::uint64_t, std::vector<std::uint64_t>, std::greater<>> waiting;
  for (const HexIndex h : sources) {
    ways.cost[h] = 0;
    ways.source[h] = h;
    waiting.push(h);
  }
  while (!waiting.empty()) {
    const auto h = static_cast<HexIndex>(waiting.top());
    const std::uint64_t so_far = waiting.top() >> 32U;
    waiting.pop();
    if (h == limit.goal) break;
    if (so_far > ways.cost[h]) continue;
    for (int side = 0; side < kSides; ++side) {
      const HexIndex next = grid.neighbour(h, side);
      if (next == kNoHex || ways.cost[next] <= so_far) continue;
      const std::uint64_t total = so_far + step_cost(h, side, next);
      if (total > limit.cost || total >= ways.cost[next]) continue;
      ways.cost[next] = static_cast<Cost>(total);
      ways.source[next] = ways.source[h];
      ways.previous[next] = h;
      waiting.push((total << 32U) | next);
    }
  }
  return ways;
}

int side_toward(const Grid& grid, HexIndex from, HexIndex to) {
  for (int side = 0; side < kSides && to != kNoHex; ++side) {
    if (grid.neighbour(from, side) == to) return side;
  }
  return -1;
}

void pick_spaced(const Grid& grid, const std::vector<HexIndex>& candidates, int spacing, std::size_t most,
                 std::vector<HexIndex>& picked) {
  PerHex<std::uint8_t> too_near(grid.size());
  const auto keep_clear_of = [&](HexIndex centre) {
    for (int steps = 0; steps < spacing; ++steps) {
      grid.for_each_on_ring(centre, steps, [&](HexIndex h) { too_near[h] = 1; });
    }
  };
  for (const HexIndex h : picked) keep_clear_of(h);
  for (const HexIndex h : candidates) {
    if (picked.size() >= most) return;
    if (too_near[h] != 0) continue;
    picked.push_back(h);
    keep_clear_of(h);
  }
}

}  // namespace hexstock
