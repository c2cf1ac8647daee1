#include "play/skirmish_report.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "core/names.hpp"

namespace hexstock::play {
namespace {

int total_of(const std::vector<Round>& rounds, int Round::* losses) {
  int total = 0;
  for (const Round& round : rounds) total += round.*losses;
  return total;
}

std::string outcome_of(const Skirmish& end) {
  if (end.defenders.units == 0)
    return fmt::format("The attackers win, with {} left.", counted(end.attackers.units, "unit"));
  if (end.is_over()) return fmt::format("The defenders hold, with {} left.", counted(end.defenders.units, "unit"));
  return fmt::format("{} and {} are left.", counted(end.attackers.units, "attacker"),
                     counted(end.defenders.units, "defender"));
}

}  // namespace

int Battle::attacker_losses() const { return total_of(rounds, &Round::attacker_losses); }
int Battle::defender_losses() const { return total_of(rounds, &Round::defender_losses); }

Battle fight(const Skirmish& skirmish, const TableRolls& given, bool to_the_end, Dice dice) {
  Battle battle{skirmish};
  for (Skirmish now = skirmish; !now.is_over() && (to_the_end || battle.rounds.empty()); now = battle.end()) {
    Round round = roll_round(now, dice.with(battle.rounds.size()));
    if (battle.rounds.empty()) {
      round = resolve_round(given.attacker.empty() ? round.attacker_rolls : given.attacker,
                            given.defender.empty() ? round.defender_rolls : given.defender);
    }
    battle.rounds.push_back(std::move(round));
  }
  return battle;
}

std::string describe(const Battle& battle) {
  std::string text;
  int number = 0;
  for (const Round& round : battle.rounds) {
    text += fmt::format("Round {}\n  Attackers roll {} and lose {}.\n  Defenders roll {} and lose {}.\n", ++number,
                        fmt::join(round.attacker_rolls, " "), round.attacker_losses,
                        fmt::join(round.defender_rolls, " "), round.defender_losses);
  }
  return text + outcome_of(battle.end()) + '\n';
}

std::string describe(const Skirmish& skirmish, const Odds& odds) {
  constexpr double kLeastShown = 0.0005;
  std::string text = fmt::format(
      "Fought to the end, {} beat {} {:.1f}% of the time.\nOn average the attackers lose {:.1f} and the defenders "
      "{:.1f}.\n"
      "In the first round:\n  Attackers lose  Defenders lose  Chance\n",
      counted(skirmish.attackers.units, "attacker"), counted(skirmish.defenders.units, "defender"),
      odds.attackers_win * 100, odds.attacker_losses, odds.defender_losses);
  const std::size_t pairs = odds.first_round.size() - 1;
  for (std::size_t felled = 0; felled <= pairs; ++felled) {
    if (odds.first_round[felled] < kLeastShown) continue;
    text += fmt::format("  {:>14}  {:>14}  {:>5.1f}%\n", pairs - felled, felled, odds.first_round[felled] * 100);
  }
  return text;
}

}  // namespace hexstock::play
