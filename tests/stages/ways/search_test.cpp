#include <gtest/gtest.h>

#include <set>

#include "core/dice.hpp"
#include "core/parallel.hpp"
#include "support/fixtures.hpp"
#include "world/least_first.hpp"
#include "world/spread.hpp"

namespace hexstock::test {
namespace {

TEST(LeastFirst, GivesWhatASortedSetGives) {
  LeastFirst<std::uint32_t> queue;
  std::multiset<std::uint32_t> sorted;
  for (int turn = 0; turn < 20'000; ++turn) {
    // It grows and drains by spells, and holds repeats and the greatest number.
    if (sorted.empty() || Dice(turn).chance(turn / 2000 % 2 == 0 ? 0.7 : 0.25)) {
      queue.push(*sorted.insert(~Dice(turn).with(1).below(300)));
    } else {
      ASSERT_EQ(queue.pop(), sorted.extract(sorted.begin()).value());
    }
    ASSERT_EQ(queue.empty(), sorted.empty());
  }
}

/// Dijkstra's algorithm as the textbooks give it.
Spread spread_plainly(const Grid& grid, const std::vector<HexIndex>& sources, const StepCost& step_cost, Cost most) {
  Spread ways{PerHex<Cost>(grid.size(), kBarred), PerHex<HexIndex>(grid.size(), kNoHex),
              PerHex<HexIndex>(grid.size(), kNoHex)};
  std::set<std::pair<Cost, HexIndex>> waiting;
  const auto reach = [&](HexIndex h, std::uint64_t cost, HexIndex previous) {
    if (cost > most || cost >= ways.cost[h]) return;
    ways.cost[h] = static_cast<Cost>(cost);
    ways.source[h] = previous == kNoHex ? h : ways.source[previous];
    ways.previous[h] = previous;
    waiting.emplace(cost, h);
  };
  for (const HexIndex h : sources) reach(h, 0, kNoHex);
  while (!waiting.empty()) {
    const auto [so_far, h] = waiting.extract(waiting.begin()).value();
    for (int side = 0; side < kSides; ++side) {
      const HexIndex next = grid.neighbour(h, side);
      if (next != kNoHex) reach(next, std::uint64_t{so_far} + step_cost(h, side, next), h);
    }
  }
  return ways;
}

TEST(Spread, BreaksEveryTieOnAWideMapAsOnePlainSearchDoes) {
  for (int seed = 0; seed < 8; ++seed) {
    const Grid grid = plain_grid(610, 9, seed % 2 == 0 ? Orientation::flat : Orientation::pointy);
    const auto step_cost = [&](HexIndex from, int side, HexIndex) {
      const Dice dice = Dice(seed).with(from).with(side);
      return dice.chance(0.2) ? kBarred : static_cast<Cost>(dice.with(1).roll(1 + (seed % 3)));
    };
    const auto sources =
        parallel_filter(grid.size(), [&](HexIndex h) { return Dice(seed).with(h).chance(seed < 4 ? 0.02 : 0.001); });
    const Cost most = seed % 4 == 3 ? 6 : kBarred - 1;
    const Spread quick = spread(grid, sources, step_cost, {.cost = most});
    const Spread plain = spread_plainly(grid, sources, step_cost, most);
    EXPECT_EQ(quick.cost, plain.cost);
    EXPECT_EQ(quick.source, plain.source);
    EXPECT_EQ(quick.previous, plain.previous);
  }
}

}  // namespace
}  // namespace hexstock::test
