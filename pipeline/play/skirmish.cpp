#include "play/skirmish.hpp"

#include <algorithm>
#include <functional>

namespace hexstock::play {
namespace {

constexpr int kMostAttackDice = 3;
constexpr int kMostDefenceDice = 2;

std::vector<int> roll_each(int count, Dice dice) {
  std::vector<int> rolls(count);
  for (int unit = 0; unit < count; ++unit) rolls[unit] = dice.with(unit).roll(kSkirmishDie);
  return rolls;
}

}  // namespace

int Skirmish::attack_dice() const {
  const int fresh = attackers.units - attackers.moved;
  // A unit that moved can be the one that stays behind.
  return limit_dice ? std::max(0, std::min({fresh, attackers.units - 1, kMostAttackDice})) : fresh;
}

int Skirmish::defence_dice() const {
  const int strength = defenders.units - (defenders.moved / 2);
  return limit_dice ? std::min(strength, kMostDefenceDice) : strength;
}

Skirmish Skirmish::after(int attacker_losses, int defender_losses) const {
  return {.attackers = {attackers.units - attacker_losses, attackers.moved},
          .defenders = {defenders.units - defender_losses, std::max(0, defenders.moved - defender_losses)},
          .limit_dice = limit_dice};
}

Round resolve_round(std::vector<int> attacker_rolls, std::vector<int> defender_rolls) {
  Round round{std::move(attacker_rolls), std::move(defender_rolls)};
  std::ranges::sort(round.attacker_rolls, std::greater());
  std::ranges::sort(round.defender_rolls, std::greater());
  for (std::size_t pair = 0; pair < std::min(round.attacker_rolls.size(), round.defender_rolls.size()); ++pair) {
    ++(round.attacker_rolls[pair] > round.defender_rolls[pair] ? round.defender_losses : round.attacker_losses);
  }
  return round;
}

Round roll_round(const Skirmish& skirmish, Dice dice) {
  return resolve_round(roll_each(skirmish.attack_dice(), dice.with("attack")),
                       roll_each(skirmish.defence_dice(), dice.with("defence")));
}

}  // namespace hexstock::play
