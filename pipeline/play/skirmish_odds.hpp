#pragma once

#include <vector>

#include "play/skirmish.hpp"

namespace hexstock::play {

/// The work grows with the fourth power of the dice on a side.
inline constexpr int kMostDiceForOdds = 100;

struct Odds {
  /// That a fight to the end leaves no defender.
  double attackers_win = 0;
  /// On average, in a fight to the end.
  double attacker_losses = 0;
  double defender_losses = 0;
  /// The chance that the first round fells 0, 1, 2... defenders. Each other pair of dice fells an attacker.
  std::vector<double> first_round;
};

/// Counted over every roll, not sampled. Each side rolls at most kMostDiceForOdds.
Odds odds_of(const Skirmish& skirmish);

}  // namespace hexstock::play
