#include "core/dice.hpp"

#include <gtest/gtest.h>

#include <cmath>
#include <map>

namespace hexstock {
namespace {

using Rivals = std::vector<std::pair<std::string, double>>;

std::string winner_among(const Rivals& rivals, Dice dice) {
  const auto name = [](const auto& rival) { return std::string_view(rival.first); };
  return race(dice, rivals, name, [](const auto& rival) { return rival.second; })->first;
}

TEST(Dice, AreFairAndUnrelatedBetweenNeighbours) {
  constexpr int kSide = 190;
  std::map<std::pair<int, int>, int> pairs;
  for (int col = 0; col < kSide; ++col) {
    for (int row = 0; row < kSide; ++row) ++pairs[{Dice(1).at({col, row}).roll(6), Dice(1).at({col, row + 1}).roll(6)}];
  }
  ASSERT_EQ(pairs.size(), 36U);
  for (const auto& [faces, count] : pairs) EXPECT_NEAR(count, kSide * kSide / 36.0, 130);
}

TEST(Race, IsWonByWeightAndANewRivalChangesOnlyWhatItWins) {
  const Rivals before = {{"owl", 1}, {"bear", 3}, {"none", 0}};
  const Rivals after = {{"wolf", 4}, {"bear", 3}, {"owl", 1}};
  std::map<std::string, int> wins;
  for (int roll = 0; roll < 20'000; ++roll) {
    const std::string winner = winner_among(after, Dice(roll));
    ASSERT_TRUE(winner == "wolf" || winner == winner_among(before, Dice(roll)));
    ++wins[winner];
  }
  EXPECT_NEAR(wins["owl"], 2'500, 200);
  EXPECT_NEAR(wins["wolf"], 10'000, 300);
}

TEST(PortableMath, AgreesWithTheStandardLibrary) {
  for (int step = -4000; step <= 4000; ++step) {
    const double x = step / 97.0;
    EXPECT_NEAR(portable::exp(x) / std::exp(x), 1, 1e-12);
    EXPECT_NEAR(portable::log(std::exp(x)), x, 1e-12);
  }
}

}  // namespace
}  // namespace hexstock
