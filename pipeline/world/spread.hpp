#pragma once

#include <cstdint>
#include <functional>
#include <vector>

#include "core/grid.hpp"

namespace hexstock {

/// Whole numbers, so that sums do not depend on their order.
using Cost = std::uint32_t;
/// The cost of a step that cannot be taken, and of a hex that cannot be reached.
inline constexpr Cost kBarred = 0xFFFFFFFF;

/// The cost of leaving `from` by `side`, for its neighbour `to`. It is 1 or more, and many threads ask at once.
using StepCost = std::function<Cost(HexIndex from, int side, HexIndex to)>;

/// The cheapest way to each hex from the nearest of some sources.
struct Spread {
  PerHex<Cost> cost;
  PerHex<HexIndex> source;    ///< kNoHex where it did not reach.
  PerHex<HexIndex> previous;  ///< kNoHex there too, and at a source.

  [[nodiscard]] bool reached(HexIndex h) const { return source[h] != kNoHex; }
  /// From the source of `h` to `h` itself.
  [[nodiscard]] std::vector<HexIndex> path_to(HexIndex h) const;
};

struct SpreadLimit {
  Cost cost = kBarred - 1;
  HexIndex goal = kNoHex;  ///< Stop once the way to this hex is known.
};

/// Dijkstra's algorithm, from all of the sources at once.
Spread spread(const Grid& grid, const std::vector<HexIndex>& sources, const StepCost& step_cost,
              SpreadLimit limit = {});

/// The side of `from` that it shares with `to`, or -1 when they are no neighbours.
int side_toward(const Grid& grid, HexIndex from, HexIndex to);

constexpr int opposite(int side) { return (side + (kSides / 2)) % kSides; }

/// Adds to `picked` each candidate in turn that is at least `spacing` from all that it holds, until it has `most`.
void pick_spaced(const Grid& grid, const std::vector<HexIndex>& candidates, int spacing, std::size_t most,
                 std::vector<HexIndex>& picked);

}  // namespace hexstock
