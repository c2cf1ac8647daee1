#include "stages/encounters/warnings.hpp"

#include <fmt/core.h>

#include <set>

namespace hexstock::stages::encounters {
namespace {

/// The lairs' prompts are many, so they are looked at only when a column is still unaccounted for.
void warn_of_unused_columns(const Settings& settings, const Inputs& in, Context& context) {
  const OwnColumns& columns = in.bestiary->table.own_columns;
  if (columns.headers.empty()) return;
  const Prompts& tables = *in.scene.prompts;
  std::vector<Prompt> users{tables.compile(settings.stat_line.value_or(""), {})};
  for (const Entry& row : in.bestiary->table.entries) users.push_back(tables.compile(row.encounter_prompt, row.where));
  if (!columns.warning(facts_asked(tables, users))) return;
  for (const Entry& lair : in.hexfill ? std::span(in.hexfill->entries) : std::span<const Entry>()) {
    if (lair.creature.empty()) continue;
    for (const std::string* prompt : lair.prompts()) users.push_back(tables.compile(*prompt, lair.where));
  }
  context.warn(columns.warning(facts_asked(tables, users)));
}

void warn_of_unknown_creatures(const stocking::Catalogue& hexfill, const stocking::Bestiary& bestiary,
                               Context& context) {
  const Entry* first = nullptr;
  std::set<std::string> unknown;
  for (const Entry& lair : hexfill.entries) {
    if (lair.creature.empty() || bestiary.find(lair.creature) != nullptr) continue;
    if (first == nullptr) first = &lair;
    unknown.insert(fold(lair.creature));
  }
  if (first == nullptr) return;
  std::vector<std::string> ids;
  ids.reserve(bestiary.table.entries.size());
  for (const Entry& creature : bestiary.table.entries) ids.push_back(creature.id);
  const std::string others = unknown.size() > 1 ? " or " + counted(std::ssize(unknown) - 1, "other creature") : "";
  context.warn(fmt::format("{}: {} has no row for {}{}, so there are no statistics to print. {}", first->where.str(),
                           bestiary.table.own_columns.file, in_quotes(first->creature), others,
                           suggest(first->creature, ids)));
}

}  // namespace

void warn_of_bestiary(const Settings& settings, const Inputs& in, Context& context) {
  if (!settings.bestiary || settings.bestiary->is_built_in()) return;
  if (in.hexfill && !in.hexfill->is_built_in) warn_of_unknown_creatures(*in.hexfill, *in.bestiary, context);
  if (settings.stat_line != "") warn_of_unused_columns(settings, in, context);
}

}  // namespace hexstock::stages::encounters
