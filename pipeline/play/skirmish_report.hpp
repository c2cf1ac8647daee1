#pragma once

#include <string>
#include <vector>

#include "play/skirmish_odds.hpp"

namespace hexstock::play {

/// A fight as it went.
struct Battle {
  Skirmish start;
  std::vector<Round> rounds;

  [[nodiscard]] int attacker_losses() const;
  [[nodiscard]] int defender_losses() const;
  [[nodiscard]] Skirmish end() const { return start.after(attacker_losses(), defender_losses()); }
};

/// Rolls from the table, for the first round. A side that has none is rolled for.
struct TableRolls {
  std::vector<int> attacker;
  std::vector<int> defender;
};

/// One round, or as many as it takes until one side cannot go on.
Battle fight(const Skirmish& skirmish, const TableRolls& given, bool to_the_end, Dice dice);

/// Lines for the referee.
std::string describe(const Battle& battle);
std::string describe(const Skirmish& skirmish, const Odds& odds);

}  // namespace hexstock::play
