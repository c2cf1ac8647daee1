#include <gmock/gmock.h>

#include "play/skirmish_report.hpp"

namespace hexstock::play {
namespace {

/// The chance of each number of fallen defenders, by going through every roll.
std::vector<double> slow_round(int attack, int defence) {
  int rolls = 1;
  for (int die = 0; die < attack + defence; ++die) rolls *= kSkirmishDie;
  std::vector<double> chances(std::min(attack, defence) + 1);
  for (int roll = 0; roll < rolls; ++roll) {
    std::vector<int> dice;
    for (int rest = roll; std::ssize(dice) < attack + defence; rest /= kSkirmishDie)
      dice.push_back(1 + (rest % kSkirmishDie));
    chances[resolve_round({dice.begin(), dice.begin() + attack}, {dice.begin() + attack, dice.end()})
                .defender_losses] += 1.0 / rolls;
  }
  return chances;
}

TEST(Skirmish, DefendersOfFourTwoFiveLoseOneAndFellTwoOfThreeFourTwoThree) {
  const Round round = resolve_round({3, 4, 2, 3}, {4, 2, 5});
  EXPECT_EQ(round.attacker_losses, 2);
  EXPECT_EQ(round.defender_losses, 1);
}

TEST(Skirmish, TheDefenderWinsATieAndSpareDiceDoNothing) {
  const Round round = resolve_round({6}, {6, 1});
  EXPECT_EQ(round.attacker_losses, 1);
  EXPECT_EQ(round.defender_losses, 0);
}

TEST(Skirmish, UnitsThatMovedCannotAttackAndDefendAtHalfStrength) {
  const Skirmish skirmish{{5, 2}, {6, 4}};
  EXPECT_EQ(skirmish.attack_dice(), 3);
  EXPECT_EQ(skirmish.defence_dice(), 4);
  EXPECT_EQ((Skirmish{{1}, {1, 1}}).defence_dice(), 1);
}

TEST(Skirmish, LimitedDiceAreThreeAgainstTwoWithOneStayingBehind) {
  EXPECT_EQ((Skirmish{{9}, {9}, true}).attack_dice(), 3);
  EXPECT_EQ((Skirmish{{9}, {9}, true}).defence_dice(), 2);
  EXPECT_EQ((Skirmish{{3}, {9}, true}).attack_dice(), 2);
  EXPECT_TRUE((Skirmish{{1}, {9}, true}).is_over());
}

TEST(Skirmish, UsesTheTablesDiceForTheFirstRoundOnly) {
  const Battle battle = fight({{3}, {3}}, {.attacker = {1, 6, 1}, .defender = {2, 2, 2}}, true, Dice());
  EXPECT_THAT(battle.rounds.at(0).attacker_rolls, testing::ElementsAre(6, 1, 1));
  EXPECT_EQ(battle.rounds.at(1).attacker_rolls.size(), 1);
  EXPECT_TRUE(battle.end().is_over());
}

TEST(SkirmishOdds, OfARoundAreThoseOfGoingThroughEveryRoll) {
  for (const auto& [attack, defence] : std::vector<std::pair<int, int>>{{1, 1}, {3, 2}, {1, 3}, {2, 3}, {4, 1}}) {
    EXPECT_THAT(odds_of({{attack}, {defence}}).first_round,
                testing::Pointwise(testing::DoubleNear(1e-9), slow_round(attack, defence)));
  }
}

TEST(SkirmishOdds, OfAWholeFightAreThoseOfFightingIt) {
  constexpr int kFights = 3000;
  for (const Skirmish& skirmish : {Skirmish{{7, 1}, {6, 3}}, Skirmish{{8}, {6}, true}}) {
    double wins = 0;
    double losses = 0;
    for (int seed = 0; seed < kFights; ++seed) {
      const Battle battle = fight(skirmish, {}, true, Dice(seed));
      wins += battle.end().defenders.units == 0 ? 1 : 0;
      losses += battle.attacker_losses();
    }
    EXPECT_NEAR(odds_of(skirmish).attackers_win, wins / kFights, 0.03);
    EXPECT_NEAR(odds_of(skirmish).attacker_losses, losses / kFights, 0.15);
  }
}

}  // namespace
}  // namespace hexstock::play
