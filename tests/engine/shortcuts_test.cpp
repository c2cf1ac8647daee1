#include <gmock/gmock.h>

#include "engine/receipts.hpp"
#include "engine/toy_world.hpp"

namespace hexstock::test {
namespace {

TEST(Findings, StandInForAScanUntilSomebodyWrites) {
  ToyWorld world;
  world.hex("001-001")["tale"] = "Mine";
  world.hex("002-002")["locked"] = 1;
  world.store.tables.at("inns").add({.cells = {{"name", "My own"}}});
  world.run();
  world.store.scans = 0;
  world.beasts.emplace_back("elk");
  world.rows = 5;
  const engine::Report recalled = world.run();
  EXPECT_FALSE(world.run().wrote);
  EXPECT_EQ(world.store.scans, 0);

  const auto content = world.content();
  const engine::Report scanned = world.run({.force = true});
  EXPECT_GT(world.store.scans, 0);
  EXPECT_EQ(world.content(), content);
  EXPECT_EQ(scanned.pinned_cells, recalled.pinned_cells);
  EXPECT_EQ(scanned.locked_hexes, 1);
  EXPECT_THAT(scanned.steps, testing::IsEmpty());
}

TEST(Receipts, VouchOnlyForTheCellThatTheSameBasisGave) {
  MemoryStore store;
  Digest basis = 1;
  const CostlyCells cells{
      .basis = [&](HexIndex, CostlyCells::Level level) { return level == 3 ? basis : 9; },
      .make = [](HexIndex h) { return h == 0 ? CostlyCells::Made{"A den", 3} : CostlyCells::Made{"A den"}; }};
  engine::Receipts first(store, {.name = "tale"}, cells, 2);
  const engine::Checksum made = engine::checksum_of(first.make(0));
  first.make(1);
  first.save(store);

  const engine::Receipts next(store, {.name = "tale"}, cells, 2);
  EXPECT_TRUE(next.vouch_for(0, made));
  EXPECT_FALSE(next.vouch_for(0, engine::checksum_of(Cell{"Mine"})));
  EXPECT_FALSE(next.vouch_for(1, made)) << "It drew on more than its basis.";
  basis = 2;
  EXPECT_FALSE(next.vouch_for(0, made));
}

}  // namespace
}  // namespace hexstock::test
