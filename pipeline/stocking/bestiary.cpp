#include "stocking/bestiary.hpp"

#include <algorithm>

#include "core/names.hpp"

namespace hexstock::stocking {

bool brings_bestiary(const Catalogue& hexfill) {
  return hexfill.is_built_in &&
         std::ranges::any_of(hexfill.entries, [](const Entry& entry) { return !entry.creature.empty(); });
}

std::optional<File> bestiary_file(const EncounterSettings& settings, bool is_brought) {
  return !settings.bestiary && is_brought ? File::built_in("bestiary.csv") : settings.bestiary;
}

const Entry* Bestiary::find(std::string_view creature) const {
  if (creature.empty()) return nullptr;
  if (const EntryId row = table.find(creature); row != kNoEntry) return &table.entries[row];
  const auto named = std::ranges::find_if(
      table.entries, [&](const Entry& row) { return !row.title.empty() && same_name(row.title, creature); });
  return named == table.entries.end() ? nullptr : &*named;
}

std::string_view Bestiary::stats_of(std::string_view creature) const {
  const Entry* const row = find(creature);
  return row == nullptr ? std::string_view() : stats[row - table.entries.data()];
}

void Bestiary::complete(Entry& entry) const {
  const Entry* const creature = find(entry.creature);
  if (creature == nullptr) return;
  entry.creature = creature->id;
  if (entry.encounter_prompt.empty()) entry.encounter_prompt = creature->encounter_prompt;
  auto& cells = entry.own.cells;
  for (const auto& fact : creature->own.cells) {
    const auto own = std::ranges::find(cells, fact.first, [](const auto& cell) { return cell.first; });
    if (own == cells.end()) {
      cells.push_back(fact);
    } else if (own->second.empty()) {
      own->second = fact.second;
    }
  }
}

}  // namespace hexstock::stocking
