#include <fmt/core.h>

#include <nlohmann/json.hpp>
#include <random>

#include "cli/command.hpp"
#include "cli/project.hpp"
#include "core/numbers.hpp"
#include "play/skirmish_forces.hpp"
#include "play/skirmish_report.hpp"

namespace hexstock::cli {
namespace {

/// What the arguments say of one side.
struct SkirmishSide {
  std::string name;  ///< "attacker"
  std::string hex;
  std::optional<std::int64_t> units;
  std::optional<std::int64_t> moved;
  std::string typed_rolls;

  [[nodiscard]] std::vector<int> rolls() const {
    std::string list = typed_rolls;
    std::ranges::replace(list, ' ', ',');
    std::vector<int> all;
    for (const std::string& piece : split(list, ',')) {
      const std::int64_t roll = parse_integer(piece).value_or(0);
      if (roll < 1 || roll > play::kSkirmishDie) {
        throw UsageError(fmt::format("--{}-rolls has {}. List dice from 1 to 6, as in 3,4,2.", name, in_quotes(piece)));
      }
      all.push_back(static_cast<int>(roll));
    }
    return all;
  }

  /// `usual` counts its units when no number was given.
  [[nodiscard]] play::Force force(std::int64_t usual) const {
    const std::int64_t count = units.value_or(usual);
    if (count < 1 || count > play::kMostUnits) {
      throw UsageError(fmt::format("Give the {0}s from 1 to {1}: --{0}s N, --{0}-rolls 3,4,2, or CONFIG and two hexes.",
                                   name, counted(play::kMostUnits, "unit")));
    }
    if (moved && (*moved < 0 || *moved > count))
      throw UsageError(fmt::format("--{}s-moved takes 0 to {}.", name, count));
    return {static_cast<int>(count), static_cast<int>(moved.value_or(0))};
  }

  void expect_dice(int count) const {
    if (const auto given = std::ssize(rolls()); given != 0 && given != count) {
      throw UsageError(
          fmt::format("--{0}-rolls has {1}, but the {0}s roll {2}.", name, counted(given, "die", "dice"), count));
    }
  }
};

struct SkirmishCommand {
  std::string config;
  SkirmishSide attackers{"attacker"};
  SkirmishSide defenders{"defender"};
  bool whole_modules = false;
  bool limit_dice = false;
  bool to_the_end = false;
  bool wants_odds = false;
  bool as_json = false;
  std::optional<std::int64_t> seed;

  std::vector<Argument> arguments() {
    return {
        {"CONFIG", &config, "A world's YAML file, to take the forces from two of its hexes"},
        {"ATTACKER", &attackers.hex, "The hex that attacks"},
        {"DEFENDER", &defenders.hex, "The hex that defends"},
        {"--modules", &whole_modules, "Each side is the whole module that its hex lies in"},
        {"--attackers", &attackers.units, "How many units attack", "N"},
        {"--defenders", &defenders.units, "How many defend", "N"},
        {"--attacker-rolls", &attackers.typed_rolls, "The attackers' dice, rolled at the table, as in 3,4,2,3", "DICE"},
        {"--defender-rolls", &defenders.typed_rolls, "The defenders' dice, as in 4,2,5", "DICE"},
        {"--attackers-moved", &attackers.moved, "How many attackers moved this turn, and so cannot attack", "N"},
        {"--defenders-moved", &defenders.moved, "How many defenders moved this turn, and so fight at half strength",
         "N"},
        {"--limit-dice", &limit_dice, "At most three dice against two, with one attacker staying behind"},
        {"--to-the-end", &to_the_end, "Fight on until one side cannot, instead of one round"},
        {"--odds", &wants_odds, "Work out the chance to win instead of fighting"},
        {"--seed", &seed, "Give the same rolls every time", "N"},
        {"--json", &as_json, "Print one JSON object"}};
  }

  [[nodiscard]] play::Skirmish forces() const {
    // Dice stand for the units that rolled them, beside those that could not.
    std::int64_t attacking = std::ssize(attackers.rolls());
    std::int64_t defending = std::ssize(defenders.rolls());
    const auto moved = [](const SkirmishSide& side) {
      return std::clamp<std::int64_t>(side.moved.value_or(0), 0, play::kMostUnits);
    };
    if (attacking > 0) attacking += std::max<std::int64_t>(moved(attackers), limit_dice ? 1 : 0);
    if (defending > 0) defending += moved(defenders) / 2;
    if (config.empty() ? whole_modules : defenders.hex.empty())
      throw UsageError("Give CONFIG and two hexes: world.yaml 012-034 013-034.");
    if (!config.empty()) {
      const auto [from, to] = play::muster(*Project(config).open_world(), attackers.hex, defenders.hex, whole_modules);
      if (!as_json) fmt::print("{} attacks {}.\n", from.name, to.name);
      attacking = from.units;
      defending = to.units;
    }
    return {attackers.force(attacking), defenders.force(defending), limit_dice};
  }

  void print(const play::Skirmish& skirmish, nlohmann::ordered_json result, const std::string& text) const {
    result["attackers"] = skirmish.attackers.units;
    result["defenders"] = skirmish.defenders.units;
    fmt::print("{}", as_json ? result.dump() + '\n' : text);
  }

  void print_odds(const play::Skirmish& skirmish) const {
    if (!attackers.typed_rolls.empty() || !defenders.typed_rolls.empty())
      throw UsageError("--odds takes counts of units, not rolls.");
    if (std::max(skirmish.attack_dice(), skirmish.defence_dice()) > play::kMostDiceForOdds) {
      throw UsageError(
          fmt::format("--odds takes at most {} dice a side. Scale both sides down.", play::kMostDiceForOdds));
    }
    const play::Odds odds = play::odds_of(skirmish);
    print(skirmish,
          {{"attackers_win", odds.attackers_win},
           {"attacker_losses", odds.attacker_losses},
           {"defender_losses", odds.defender_losses},
           {"first_round", odds.first_round}},
          play::describe(skirmish, odds));
  }

  void run() const {
    const play::Skirmish skirmish = forces();
    if (skirmish.attack_dice() == 0)
      throw Error("No attacker can fight: units that moved cannot attack, and --limit-dice keeps one behind.");
    if (wants_odds) return print_odds(skirmish);
    attackers.expect_dice(skirmish.attack_dice());
    defenders.expect_dice(skirmish.defence_dice());
    const play::Battle battle = play::fight(skirmish, {attackers.rolls(), defenders.rolls()}, to_the_end,
                                            Dice(seed ? *seed : std::random_device()()));
    nlohmann::ordered_json result{{"attacker_losses", battle.attacker_losses()},
                                  {"defender_losses", battle.defender_losses()}};
    for (const play::Round& round : battle.rounds) {
      result["rounds"].push_back({{"attacker_rolls", round.attacker_rolls},
                                  {"defender_rolls", round.defender_rolls},
                                  {"attacker_losses", round.attacker_losses},
                                  {"defender_losses", round.defender_losses}});
    }
    print(skirmish, std::move(result), play::describe(battle));
  }
};

}  // namespace

Command skirmish_command() {
  return make_command<SkirmishCommand>("skirmish", "Fight a skirmish, or work out its odds");
}

}  // namespace hexstock::cli
