#pragma once

#include <vector>

#include "core/dice.hpp"

namespace hexstock::play {

inline constexpr int kMostUnits = 1000;
inline constexpr int kSkirmishDie = 6;

struct Force {
  int units = 0;
  int moved = 0;  ///< How many of them moved this turn.
};

/// Two forces about to fight a round.
struct Skirmish {
  Force attackers;
  Force defenders;
  bool limit_dice = false;  ///< At most three dice against two, with one attacker staying behind.

  /// Units that moved cannot attack.
  [[nodiscard]] int attack_dice() const;
  /// Units that moved defend at half strength: one die for two of them, rounded up.
  [[nodiscard]] int defence_dice() const;
  [[nodiscard]] bool is_over() const { return attack_dice() == 0 || defence_dice() == 0; }
  /// What is left. Of the defenders, those that moved fall first.
  [[nodiscard]] Skirmish after(int attacker_losses, int defender_losses) const;
};

struct Round {
  std::vector<int> attacker_rolls;  ///< Highest first.
  std::vector<int> defender_rolls;
  int attacker_losses = 0;
  int defender_losses = 0;
};

/// Pairs highest with highest. The lower of each pair falls, and the defender wins a tie.
Round resolve_round(std::vector<int> attacker_rolls, std::vector<int> defender_rolls);

Round roll_round(const Skirmish& skirmish, Dice dice);

}  // namespace hexstock::play
