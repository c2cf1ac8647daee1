#include <numeric>

#include "reference.hpp"
#include "workshop.hpp"

namespace hexstock::stages::terrain {
namespace {

constexpr std::array kOrders{Order::random, Order::centre_out, Order::coarse_to_fine};

Rulebook book_of(const std::string& csv, decltype(read_ground_rules) read) {
  test::MemoryFiles files;
  Context context{.files = &files};
  Faults faults;
  Rulebook book = read(csv.ends_with(".csv") ? File::built_in(csv) : files.add("rules.csv", csv), context, faults);
  faults.throw_if_any();
  return book;
}

/// Hexes that share a turn are listed against the grid's order, since theirs must not matter.
std::vector<HexIndex> by_turn(const Grid& grid, const Schedule& schedule) {
  const auto turns = parallel_map(grid.size(), [&](HexIndex h) { return schedule.turn(h); });
  std::vector<HexIndex> order(grid.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::sort(order, {}, [&](HexIndex h) { return std::pair(turns[h], ~h); });
  return order;
}

Grid grid_with_holes(Orientation orientation) {
  const Grid full = test::plain_grid(48, 40, orientation);
  std::vector<Hex> hexes;
  for (HexIndex h = 0; h < full.size(); ++h) {
    if (!Dice().at(full.hex(h)).chance(0.05)) hexes.push_back(full.hex(h));
  }
  return {full.lattice(), {}, hexes};
}

Sheet random_sheet(const Grid& grid, const Rulebook& book, bool has_parents) {
  const auto any_kind = [&](HexIndex h) -> TerrainId { return Dice(h).below(book.kinds.size()); };
  return {.kind = parallel_map(grid.size(), [&](HexIndex h) { return h % 41 == 0 ? any_kind(h) : kNoTerrain; }),
          .parent = has_parents ? parallel_map(grid.size(), any_kind) : PerHex<TerrainId>()};
}

TEST(GroundRules, GivesWhatRollingOneHexAfterAnotherGives) {
  const Rulebook book = book_of(pure_tables("A1,1,ocean,2\nA1,1,forest,4\nA1,1,coastline,\nA2,0.4,shoreline,\n"
                                            "A3,0.2,coastline,\nA3,0.3,wilds,1\nA4,0.3,desert,6\nA6,0.2,coastline,\n"),
                                read_ground_rules);
  for (int trial = 0; trial < 12; ++trial) {
    const Grid grid = grid_with_holes(trial % 4 == 3 ? Orientation::pointy : Orientation::flat);
    const Schedule schedule(grid, kOrders[trial % 3], {20, 17}, Dice(trial));
    const Ties ties = trial % 2 == 0 ? Ties::lowest : Ties::hashed;
    Sheet sheet = random_sheet(grid, book, trial >= 6);
    const auto expected = reference::ground_rules(sheet, book, schedule, by_turn(grid, schedule), ties);
    with_threads(4, [&] { roll_ground_rules(sheet, book, schedule, ties); });
    EXPECT_EQ(sheet.kind, expected) << "trial " << trial;
  }
}

TEST(Transitions, GivesWhatRollingOneHexAfterAnotherGives) {
  const Rulebook book = book_of("terrain/transitions.csv", read_transitions);
  const Grid grid = grid_with_holes(Orientation::flat);
  for (const Order order : kOrders) {
    const Schedule schedule(grid, order, {20, 17}, Dice(3));
    Sheet sheet = random_sheet(grid, book, true);
    const auto expected = reference::transitions(sheet, book, schedule, by_turn(grid, schedule));
    with_threads(4, [&] { roll_transitions(sheet, book, schedule); });
    EXPECT_EQ(sheet.kind, expected);
  }
}

TEST(Schedule, KeepsHexesOfOneTurnFourStridesApart) {
  const Grid grid = test::plain_grid(70, 70);
  for (const Order order : kOrders) {
    const Schedule schedule(grid, order, {31, 40}, Dice(1));
    std::map<std::uint32_t, std::vector<HexIndex>> turns;
    for (HexIndex h = 0; h < grid.size(); ++h) {
      std::vector<HexIndex>& together = turns[schedule.turn(h)];
      for (const HexIndex other : together) ASSERT_GE(grid.distance(h, other), 4 * schedule.stride(h));
      together.push_back(h);
    }
  }
}

TEST(GroundRules, DoesNotDependOnThreadsWhenTurnsAreLargeEnoughToSplit) {
  const Rulebook book = book_of("terrain/ground_rules.csv", read_ground_rules);
  const Grid grid = test::plain_grid(400, 400);
  const auto rolled_on = [&](int threads) {
    Sheet sheet{.kind = PerHex<TerrainId>(grid.size(), kNoTerrain)};
    with_threads(threads, [&] { roll_ground_rules(sheet, book, {grid, Order::random, {}, Dice(1)}, Ties::hashed); });
    return sheet.kind;
  };
  EXPECT_TRUE(rolled_on(1) == rolled_on(4));
}

TEST(Transitions, KeepsTheMiddleOfTheMapWhenItGrows) {
  Workshop small(Method::transitions, 13, 13);
  Workshop large(Method::transitions, 17, 17);
  const Outputs before = small.make();
  const Outputs after = large.make();
  for (HexIndex h = 0; h < small.grid.size(); ++h) {
    const Hex hex = small.grid.hex(h);
    if (small.grid.lattice().distance(hex, {6, 6}) > 6) continue;
    EXPECT_EQ(name_at(before, h), name_at(after, large.grid.index_of({hex.col + 2, hex.row + 2})));
  }
}

}  // namespace
}  // namespace hexstock::stages::terrain
