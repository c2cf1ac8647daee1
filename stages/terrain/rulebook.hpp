#pragma once

#include <map>
#include <string>
#include <vector>

#include "core/context.hpp"
#include "core/dice.hpp"
#include "stages/terrain/kinds.hpp"

namespace hexstock::stages::terrain {

/// What a roll can give: a terrain, or one of the two results that reshape the hexes around it.
enum class Outcome : std::uint8_t { land, ocean, coastline, shoreline };

struct Result {
  Outcome outcome = Outcome::land;
  TerrainId kind = kNoTerrain;
  Digest key = 0;
  double weight = 0;
};

using RollTable = std::vector<Result>;

/// A terrain table, checked and ready to roll on. Nothing in it depends on the order of the file's rows.
struct Rulebook {
  std::vector<Kind> kinds;
  /// By code for ground rules, and by kind for transitions.
  std::vector<RollTable> tables;
  TerrainId ocean = kNoTerrain;  ///< What a coastline makes: the likeliest water on the ocean table.
};

/// These throw Error only when the file cannot be read at all.
Rulebook read_ground_rules(const File& file, Context& context, Faults& faults);
Rulebook read_transitions(const File& file, Context& context, Faults& faults);

inline const Result& roll(const RollTable& table, Dice dice) {
  return *race(dice, table, [](const Result& r) { return r.key; }, [](const Result& r) { return r.weight; });
}

/// The same odds as rolling until the result is land.
inline const Result& roll_land(const RollTable& table, Dice dice) {
  return *race(
      dice, table, [](const Result& r) { return r.key; },
      [](const Result& r) { return r.outcome == Outcome::land ? r.weight : 0; });
}

}  // namespace hexstock::stages::terrain
