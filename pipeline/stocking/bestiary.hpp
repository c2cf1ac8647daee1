#pragma once

#include <string>
#include <vector>

#include "core/shown.hpp"
#include "stocking/catalogue.hpp"

namespace hexstock::stocking {

inline constexpr const char* kCreaturesLayer = "creatures";

/// How a column that names a creature is shown: with its statistics beside it.
inline ShownColumn shown_creature() {
  return shown::name("Creature").linked_to({kCreaturesLayer, "creature", "stats"});
}

/// Whether it is a built-in table that names creatures, and so brings the built-in bestiary.
bool brings_bestiary(const Catalogue& hexfill);

/// The one that the settings name, or else the one that the hexfill table brings.
std::optional<File> bestiary_file(const EncounterSettings& settings, bool is_brought);

/// The creatures of a world. Empty when it has no bestiary.
struct Bestiary {
  Catalogue table;
  std::vector<std::string> stats;  ///< What `encounters.stat_line` gives for each row.

  /// By id, or else by name. Null when there is none.
  [[nodiscard]] const Entry* find(std::string_view creature) const;
  /// Empty when there is no such creature.
  [[nodiscard]] std::string_view stats_of(std::string_view creature) const;
  /// Gives an entry that names a creature its id and its facts, and its encounter prompt for want of another.
  void complete(Entry& entry) const;
  void serialise(auto& io) { io(table, stats); }
};

}  // namespace hexstock::stocking

namespace hexstock::key {
inline constexpr Key<bool> brings_bestiary{"need of the built-in bestiary"};
inline constexpr Key<stocking::Bestiary> bestiary{"bestiary"};
}  // namespace hexstock::key
