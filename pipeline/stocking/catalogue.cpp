#include "stocking/catalogue.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "core/names.hpp"
#include "stocking/own_columns.hpp"
#include "text/parts.hpp"

namespace hexstock::stocking {
namespace {

/// A spreadsheet stores a cell that it shows as 50% as 0.5.
void scale_fractions(const Table& table, Catalogue& catalogue, Context& context) {
  const auto has_sign = [](const TableRow& row) { return row.text("pct_in_lair").ends_with('%'); };
  double most = 0;
  for (const Entry& entry : catalogue.entries) most = std::max(most, entry.pct_in_lair);
  if (!table.is_workbook() || most == 0 || most > 1 || std::ranges::any_of(table.rows(), has_sign)) return;
  for (Entry& entry : catalogue.entries) entry.pct_in_lair = std::round(entry.pct_in_lair * 1e10) / 1e8;
  context.warn(fmt::format("{}: every pct_in_lair lies within 0 to 1, so they are read as fractions: 0.5 is 50%",
                           table.header().file));
}

Entry read_entry(const TableRow& row) {
  Entry entry{.id = row.text("id"),
              .category = row.text("category"),
              .subcategory = row.text("subcategory"),
              .title = row.text("title"),
              .key_prompt = row.text("key_prompt"),
              .encounter_prompt = row.text("encounter_prompt"),
              .rumour_prompt = row.text("rumour_prompt"),
              .glance_prompt = row.text("glance_prompt"),
              .creature = row.text("creature"),
              .pct_in_lair = row.weight("pct_in_lair").value_or(0),
              .range = row.integer("range", 0, kLongestRange),
              .where = row.where()};
  if (entry.pct_in_lair > 100) {
    row.fault(fmt::format("pct_in_lair is {}. Use a number from 0 to 100.", in_quotes(row.text("pct_in_lair"))));
  }
  return entry;
}

void read_limits(const TableRow& row, int default_min, Rule& rule) {
  rule.max = row.integer("max").value_or(kNoLimit);
  rule.min = row.integer("min").value_or(std::min(default_min, rule.max));
  if (rule.min <= rule.max) return;
  row.reject("min", fmt::format("{} has a min of {} and a max of {}. Lower the min, or raise the max.",
                                in_quotes(row.text("id")), rule.min, rule.max));
  rule.min = std::min(default_min, rule.max);
}

void read_places(const TableRow& row, Rule& rule) {
  rule.max_per_region = row.integer("max_per_region").value_or(kNoLimit);
  rule.spacing = row.integer("spacing", 0, kLongestRange);
  const std::string slot = fold(row.text("slot"));
  for (const Slot named : kSlots) {
    if (slot == name_of(named)) rule.slot = named;
  }
  if (!rule.slot && !slot.empty() && slot != "any" && slot != "both") {
    row.reject("slot", fmt::format("slot is {}. Use landmark or hidden.", in_quotes(row.text("slot"))));
  }
  std::string sizes = fold(row.text("size"));
  std::ranges::replace(sizes, ',', ';');
  rule.sizes = split(sizes, ';');
}

/// A column that the first release ignored, so that a value which cannot be used is only a warning.
TableColumn lenient(std::string name, std::vector<std::string> aliases = {}) {
  return {.name = std::move(name), .aliases = std::move(aliases), .is_lenient = true};
}

Catalogue read_rows(const Table& table, HabitatReader habitats, Context& context, auto complete) {
  Catalogue catalogue{.own_columns = own_columns_of(table, habitats.own_headers()),
                      .is_die_table = table.is_die_table()};
  catalogue.entries.reserve(table.rows().size());
  catalogue.rules.reserve(table.rows().size());
  for (const auto& [key, row] : rows_by_id(table)) {
    Rule& rule = catalogue.rules.emplace_back(Rule{.key = digest_of(key),
                                                   .weight = row->weight("weight").value_or(1),
                                                   .habitat = habitats.read(*row, row->text("id"))});
    OwnFacts& own = catalogue.entries.emplace_back(complete(*row, rule)).own;
    own = own_facts_of(*row, catalogue.own_columns);
    for (const char* fact : {"creature", "size"}) {
      if (table.has(fact) && own.find(fact).empty()) own.cells.emplace_back(fact, row->text(fact));
    }
  }
  habitats.warn(context);
  return catalogue;
}

}  // namespace

EntryId Catalogue::find(std::string_view id) const {
  const std::string key = fold(id);
  const auto found = std::ranges::lower_bound(entries, key, {}, [](const Entry& entry) { return fold(entry.id); });
  if (found != entries.end() && fold(found->id) == key) return static_cast<EntryId>(found - entries.begin());
  const auto former = former_ids.find(key);
  return former == former_ids.end() ? kNoEntry : former->second;
}

std::map<std::string, const TableRow*> rows_by_id(const Table& table) {
  std::map<std::string, const TableRow*> rows;
  for (const TableRow& row : table.rows()) {
    const auto [first, is_new] = rows.emplace(fold(row.text("id")), &row);
    if (is_new) continue;
    row.fault(fmt::format("the id {} is taken by {}. Give each row its own.", in_quotes(row.text("id")),
                          first->second->where().str()));
  }
  return rows;
}

Catalogue read_hexfill(const HexfillSettings& settings, Land land, Context& context, Faults& faults) {
  const std::vector<TableColumn> columns = with_habitat({{"id", {"name"}, true},
                                                         {"category", {}, true},
                                                         {"subcategory"},
                                                         {"title", {"name"}},
                                                         {"weight"},
                                                         {"key_prompt", {"prompt"}},
                                                         {"encounter_prompt"},
                                                         {"rumour_prompt", {"rumor_prompt"}},
                                                         {"pct_in_lair", {"% in lair", "percent in lair"}},
                                                         {"range"},
                                                         {"min", {"min_required"}},
                                                         {"max", {"max_allowed"}},
                                                         lenient("max_per_region"),
                                                         lenient("spacing"),
                                                         lenient("slot"),
                                                         lenient("size", {"sizes"}),
                                                         lenient("creature", {"monster"}),
                                                         lenient("glance_prompt"),
                                                         lenient("treasure_prompt")});
  const Table table(context.files->table(settings.table), columns, faults, die_layout(land, {"category", "regions"}));
  Catalogue catalogue =
      read_rows(table, {table, land, settings.table.is_built_in()}, context, [&](const TableRow& row, Rule& rule) {
        read_limits(row, settings.default_min, rule);
        read_places(row, rule);
        Entry entry = read_entry(row);
        if (entry.key_prompt.empty()) entry.key_prompt = text::as_prompt(entry.id);
        if (!row.text("treasure_prompt").empty()) entry.key_prompt += ' ' + row.text("treasure_prompt");
        return entry;
      });
  catalogue.is_built_in = settings.table.is_built_in();
  scale_fractions(table, catalogue, context);
  return catalogue;
}

Catalogue read_bestiary(const File& file, Land land, Context& context, Faults& faults) {
  const std::vector<TableColumn> columns = with_habitat(
      {{"id", {"name", "creature"}, true}, {"title", {"name"}}, {"weight"}, {"encounter_prompt", {"prompt", "text"}}});
  const Table table(context.files->table(file), columns, faults, die_layout(land, {"regions"}));
  return read_rows(table, {table, land, file.is_built_in()}, context, [](const TableRow& row, const Rule&) {
    const std::string& prompt = row.text("encounter_prompt");
    return Entry{.id = row.text("id"),
                 .title = row.text("title"),
                 .encounter_prompt = prompt.empty() ? text::as_prompt(row.text("id")) : prompt,
                 .where = row.where()};
  });
}

}  // namespace hexstock::stocking
