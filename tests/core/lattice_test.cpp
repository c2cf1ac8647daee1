#include <gtest/gtest.h>

#include <cmath>
#include <numbers>
#include <set>

#include "core/dice.hpp"
#include "support/fixtures.hpp"

namespace hexstock {
namespace {

class EveryHex : public testing::TestWithParam<Orientation> {
 protected:
  static Lattice lattice() {
    return {.orientation = GetParam(), .size = 28500, .origin = {-4712850.396, 3553532.738}, .columns = 23, .rows = 18};
  }
  static void for_each_hex(auto check) {
    for (int col = 0; col < lattice().columns; ++col) {
      for (int row = 0; row < lattice().rows; ++row) check(Hex{col, row});
    }
  }
};

double length(Point p) { return std::hypot(p.x, p.y); }

TEST_P(EveryHex, SharesEachSideWithItsNeighbourBitForBit) {
  for_each_hex([](Hex hex) {
    for (int side = 0; side < kSides; ++side) {
      const Hex other = lattice().neighbour(hex, side);
      EXPECT_EQ(lattice().neighbour(other, (side + 3) % kSides), hex);
      EXPECT_EQ(lattice().distance(hex, other), 1);
      EXPECT_EQ(lattice().corners(hex)[side], lattice().corners(other)[(side + 4) % kSides]);
      EXPECT_EQ(lattice().corners(hex)[(side + 1) % kSides], lattice().corners(other)[(side + 3) % kSides]);
      EXPECT_NEAR(length(lattice().centre(hex) - lattice().centre(other)), 28500, 1e-6);
    }
  });
}

TEST_P(EveryHex, HoldsThePointsThatAreNearestToItsCentre) {
  for_each_hex([](Hex hex) {
    for (int n = 0; n < 20; ++n) {
      const Dice dice = Dice(1).at(hex).with(n);
      const Point point = lattice().centre(hex) + Point{dice.with(1).unit() - 0.5, dice.with(2).unit() - 0.5} * 60000;
      const Hex found = lattice().hex_at(point);
      for (int side = 0; side < kSides; ++side) {
        EXPECT_LE(length(point - lattice().centre(found)),
                  length(point - lattice().centre(lattice().neighbour(found, side))));
      }
    }
  });
}

TEST_P(EveryHex, LiesWithinBoundsThatAreTight) {
  Box all;
  for_each_hex([&](Hex hex) {
    for (const Point corner : lattice().corners(hex)) all.add(corner);
  });
  const Box bounds = lattice().bounds();
  EXPECT_EQ(std::tie(all.xmin, all.ymin, all.xmax, all.ymax),
            std::tie(bounds.xmin, bounds.ymin, bounds.xmax, bounds.ymax));
}

TEST_P(EveryHex, HasRingsThatHoldExactlyTheHexesAtThatDistance) {
  const Grid grid = test::plain_grid(9, 8, GetParam());
  for (HexIndex h = 0; h < grid.size(); ++h) {
    std::multiset<HexIndex> seen;
    for (int steps = 0; steps < 14; ++steps) {
      grid.for_each_on_ring(h, steps, [&](HexIndex other) {
        EXPECT_EQ(grid.distance(h, other), steps);
        seen.insert(other);
      });
    }
    EXPECT_EQ(seen.size(), grid.size());
    EXPECT_EQ(grid.find(grid.label(h)), h);
    EXPECT_EQ(grid.find(std::to_string(grid.id(h))), h);
  }
}

TEST_P(EveryHex, HasTheSameNeighboursAllAtOnceAsSideBySide) {
  for (const double filled : {0.8, 1.0}) {
    std::vector<Hex> hexes;
    for_each_hex([&](Hex hex) {
      if (Dice().at(hex).chance(filled)) hexes.push_back(hex);
    });
    const Grid grid(lattice(), {}, hexes);
    for (HexIndex h = 0; h < grid.size(); ++h) {
      for (int side = 0; side < kSides; ++side) EXPECT_EQ(grid.neighbours(h)[side], grid.neighbour(h, side));
    }
  }
}

INSTANTIATE_TEST_SUITE_P(Lattice, EveryHex, testing::Values(Orientation::flat, Orientation::pointy));

TEST(Lattice, FollowsTheFormulaOfQgis) {
  const Lattice lattice{.size = 10, .origin = {100, 200}, .columns = 4, .rows = 5};
  const double radius = 10 / std::numbers::sqrt3;
  EXPECT_EQ(lattice.id_of({3, 2}), 18);
  EXPECT_NEAR(lattice.centre({3, 2}).x, 100 + radius + (1.5 * radius * 3), 1e-9);
  EXPECT_NEAR(lattice.centre({3, 2}).y, 200 - 5 - 20 - 5, 1e-9);
  EXPECT_EQ(lattice.neighbour({1, 1}, 0), (Hex{1, 0}));
  EXPECT_EQ(lattice.neighbour({1, 1}, 2), (Hex{2, 2}));
  EXPECT_EQ(lattice.direction({1, 1}, {2, 2}), "south-east");
}

}  // namespace
}  // namespace hexstock
