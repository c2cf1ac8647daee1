#include <benchmark/benchmark.h>

#include <queue>

#include "core/dice.hpp"
#include "core/parallel.hpp"
#include "support/fixtures.hpp"
#include "world/least_first.hpp"
#include "world/spread.hpp"
#include "zonal/majority.hpp"
#include "zonal/memory_raster.hpp"

namespace hexstock::test {
namespace {

/// 52 million pixels in memory, in patches a little smaller than each of 43,200 hexes.
void majority_of_pixels(benchmark::State& state, zonal::Rule rule) {
  constexpr int kWidth = 7600;
  constexpr int kPatch = 24;
  const Grid grid = plain_grid(240, 180);
  const auto pixels = parallel_map(kWidth * 6800, [](int i) -> std::uint8_t {
    return Dice().at({i % kWidth / kPatch, i / kWidth / kPatch}).below(30);
  });
  const zonal::MemoryRaster<std::uint8_t> raster(pixels, kWidth, grid.lattice().bounds());
  while (state.KeepRunning()) benchmark::DoNotOptimize(zonal::majority(grid, raster, rule));
  state.SetItemsProcessed(state.iterations() * std::ssize(pixels));
}
BENCHMARK_CAPTURE(majority_of_pixels, centres, zonal::Rule::centres)->MeasureProcessCPUTime()->UseRealTime();
BENCHMARK_CAPTURE(majority_of_pixels, area, zonal::Rule::area)->MeasureProcessCPUTime()->UseRealTime();

/// The search behind roads and regions, on a square map with a source in one hex of 500.
void spread_from_towns(benchmark::State& state) {
  const auto side = static_cast<int>(state.range(0));
  const Grid grid = plain_grid(side, side);
  const auto towns = parallel_filter(grid.size(), [](HexIndex h) { return Dice(1).with(h).below(500) == 0; });
  const auto costs = parallel_map(grid.size(), [](HexIndex h) { return 50 + Dice(2).with(h).below(200); });
  while (state.KeepRunning()) {
    benchmark::DoNotOptimize(spread(grid, towns, [&](HexIndex, int, HexIndex to) { return costs[to]; }));
  }
  state.SetItemsProcessed(state.iterations() * grid.size());
}
BENCHMARK(spread_from_towns)->Arg(208)->Arg(656)->Arg(2074)->MeasureProcessCPUTime()->UseRealTime();

/// The yardstick for LeastFirst.
struct StandardQueue : std::priority_queue<std::uint64_t, std::vector<std::uint64_t>, std::greater<>> {
  std::uint64_t take() {
    const std::uint64_t least = top();
    pop();
    return least;
  }
};

/// As a flood uses it: the least of 10,000 leaves, and comes back somewhat greater.
template <class Queue, auto Take>
void flood_queue(benchmark::State& state) {
  constexpr std::uint32_t kWaiting = 10'000;
  Queue queue;
  for (std::uint32_t n = 0; n < kWaiting; ++n) queue.push(n);
  std::uint64_t turn = 0;
  while (state.KeepRunning()) queue.push((queue.*Take)() + Dice(++turn).below(kWaiting));
  benchmark::DoNotOptimize(queue);
}
BENCHMARK(flood_queue<StandardQueue, &StandardQueue::take>)->Name("flood_queue/std");
BENCHMARK(flood_queue<LeastFirst<std::uint64_t>, &LeastFirst<std::uint64_t>::pop>)->Name("flood_queue/ours");

}  // namespace
}  // namespace hexstock::test
