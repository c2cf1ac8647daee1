#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <numeric>

#include "core/parallel.hpp"
#include "core/stage.hpp"
#include "stages/encounters/cleared.hpp"
#include "stages/encounters/faces.hpp"
#include "stages/encounters/sources.hpp"
#include "stages/encounters/warnings.hpp"

namespace hexstock::stages::encounters {
namespace {

struct Outputs {
  std::vector<Row> rows;
  std::vector<Row> district_rows;

  void fields(Writes&) {}
};

/// What a table is for.
struct Scope {
  std::string key;
  std::vector<HexIndex> hexes;
  RegionId region = kNoRegion;
  std::vector<Cell> names;  ///< The cells that each of its rows begins with.
};

/// A world with no regions is one nameless region.
std::vector<Scope> scopes_of_regions(const Inputs& in) {
  if (!in.land().has_regions()) {
    std::vector<HexIndex> all(in.scene.grid->size());
    std::iota(all.begin(), all.end(), 0);
    return {{.hexes = std::move(all), .names = {Cell{}}}};
  }
  std::vector<Scope> scopes;
  for (RegionId id = 0; std::vector<HexIndex>& hexes : in.scene.regions->members()) {
    const Region& region = in.scene.regions->list[id];
    scopes.push_back({region.key, std::move(hexes), id++, {text_cell(region.name)}});
  }
  return scopes;
}

std::vector<Scope> scopes_of_districts(const Inputs& in) {
  const Districts& districts = *in.scene.districts;
  std::vector<Scope> scopes;
  for (RegionId id = 0; std::vector<HexIndex>& hexes : districts.areas.members()) {
    const Region& district = districts.areas.list[id];
    const HexIndex within = districts.within[id++];
    scopes.push_back({district.key,
                      std::move(hexes),
                      in.land().region(within),
                      {district.name, text_cell(name_of(region_at(in.scene.regions.get(), within)))}});
  }
  return scopes;
}

/// A deleted row leaves the table, and an edited one stays in it whatever became of its source.
void follow_edits(const RowPins& edits, const std::string& prefix, std::vector<Encounter>& table) {
  for (auto edit = edits.lower_bound(prefix); edit != edits.end() && edit->first.starts_with(prefix); ++edit) {
    const std::string key = edit->first.substr(prefix.size());
    auto row = std::ranges::find(table, key, &Encounter::key);
    if (row == table.end()) row = table.insert(row, {.key = key});
    row->is_edited = true;
    if (const Cell* weight = edit->second.find_typed("weight"))
      row->weight = std::clamp(to_number(*weight).value_or(0), 0., 1e15);
    if (edit->second.deleted) table.erase(row);
  }
}

std::vector<Row> rows_of(const std::vector<Encounter>& table, const Scope& scope, const std::string& prefix,
                         const Inputs& in, const stocking::Roamers& roamers, DiceIn dice_in_text) {
  std::vector<Row> rows;
  std::int64_t face = 0;
  for (const Encounter& row : table) {
    const stocking::Source& source = row.source;
    const bool has_source = source.entry != nullptr;
    const bool has_lair = has_source && !source.is_wanderer;
    Dice dice = in.dice->with(scope.key).with(row.key);
    if (has_lair && in.scene.rerolls) dice = in.scene.rerolls->apply(dice, source.hex);
    std::vector<Cell>& cells = rows.emplace_back(Row{.key = prefix + row.key, .cells = scope.names}).cells;
    cells.insert(
        cells.end(),
        {face + 1, face + row.faces, has_source ? text_cell(roamers.text_of(source, dice, dice_in_text)) : Cell{},
         has_source ? Cell{source.entry->id} : Cell{}, std::round(row.weight * 1e6) / 1e6,
         has_lair ? Cell{in.scene.grid->id(source.hex)} : Cell{}, has_source ? text_cell(source.creature()) : Cell{}});
    face += row.faces;
  }
  return rows;
}

/// Returns how many tables have rows.
std::int64_t add_tables(const std::vector<Scope>& scopes, const RowPins& edits, const Settings& settings,
                        const Inputs& in, const stocking::Roamers& roamers, std::vector<Row>& rows) {
  std::optional<stocking::Roamers> survivors;
  if (in.cleared && !in.cleared->empty()) survivors.emplace(settings, roamers.narrator(), *in.bestiary, *in.cleared);
  const auto table_of = [&](std::size_t s) {
    const Scope& scope = scopes[s];
    const std::string prefix = scope.key + " | ";
    std::vector<Encounter> table = encounters_in(scope.region, scope.hexes, roamers, *in.dice);
    follow_edits(edits, prefix, table);
    share_faces(settings.die.sides, settings.rows.value_or(settings.die.sides), table, in.bestiary->table.is_die_table);
    if (survivors) drop_cleared(encounters_in(scope.region, scope.hexes, *survivors, *in.dice), table);
    return rows_of(table, scope, prefix, in, roamers, settings.local ? DiceIn::written : DiceIn::rolled);
  };
  std::vector<std::vector<Row>> tables = parallel_map(scopes.size(), table_of, 1);
  std::erase_if(tables, [](const std::vector<Row>& table) { return table.empty(); });
  for (std::vector<Row>& table : tables) std::ranges::move(table, std::back_inserter(rows));
  return std::ssize(tables);
}

Outputs run(const Settings& settings, const Inputs& in, Context& context) {
  const stocking::Roamers roamers(settings, Narrator::shared(in.scene, context), *in.bestiary);
  warn_of_bestiary(settings, in, context);
  Outputs out;
  std::int64_t tables = add_tables(scopes_of_regions(in), *in.edits, settings, in, roamers, out.rows);
  if (in.scene.districts)
    tables += add_tables(scopes_of_districts(in), *in.district_edits, settings, in, roamers, out.district_rows);
  context.warn(warning_of_kept_rows(in, *in.edits, kLayer));
  context.warn(warning_of_kept_rows(in, *in.district_edits, kDistrictLayer));
  context.remarks.summary = counted(tables, fmt::format("d{} table", settings.die.sides));
  context.remarks.figures = {{"encounter_rows", out.rows.size()}};
  return out;
}

Publication publish(const Inputs& in, const Outputs& out) {
  Publication publication;
  publication.layers[kLayer] = out.rows;
  if (in.scene.districts)
    publication.layers[kDistrictLayer] =
        parallel_map(out.district_rows.size(), [&](std::size_t r) { return out.district_rows[r]; });
  return publication;
}

Layer encounters_layer() {
  const auto face = [](const char* name, const char* help) {
    return Column{
        .name = name, .type = ColumnType::integer, .help = help, .shown = shown::data(), .locks_family = true};
  };
  return {.name = kLayer,
          .help = "A die table for each region, from what is placed in it and near it",
          .shown = {.label = "text",
                    .in_key = InKey::table,
                    .first_roll = "roll_min",
                    .last_roll = "roll_max",
                    .roll_button = "Roll an encounter"},
          .columns = {{"region", ColumnType::area_name,
                       "The region whose table this is. NULL in a world with no regions, which has one table",
                       shown::data()},
                      face("roll_min", "Its lowest roll. Change a roll, and the whole table is yours"),
                      face("roll_max", "Its highest roll"),
                      {.name = "text",
                       .help = "What the party meets",
                       .shown = shown::prose("Encounter"),
                       .pins_too = {"entry", "hex_id", "creature"}},
                      {.name = "entry",
                       .help = "The id in the hexfill table or the bestiary",
                       .shown = shown::data(),
                       .pins_too = {"text"}},
                      {.name = "weight",
                       .type = ColumnType::real,
                       .help = "Its relative likelihood. Change it, and the rolls follow",
                       .shown = shown::data(),
                       .pins_too = {"text", "entry", "hex_id", "creature"}},
                      {.name = "hex_id",
                       .type = ColumnType::hex_id,
                       .help = "The source that adds most weight, or NULL for a row of the bestiary",
                       .shown = shown::fact("From"),
                       .pins_too = {"text", "entry"}},
                      {.name = "creature",
                       .help = "The row of the bestiary that it is, whose statistics the key prints",
                       .shown = stocking::shown_creature()}},
          .owner = "region",
          .advice = {.added = "It has the rolls that you give it, and the other rows keep theirs. To have the die "
                              "shared out anew, add it to the bestiary instead"}};
}

Layer district_encounters_layer() {
  Layer layer = encounters_layer();
  layer.name = kDistrictLayer;
  layer.help = "A die table for each district, made as those of the regions are";
  layer.shown.title = "District encounters";
  layer.columns.front().help = "The region that the district is part of";
  layer.columns.insert(layer.columns.begin(),
                       {"district", ColumnType::area_name, "The district whose table this is", shown::data()});
  layer.owner = "district";
  layer.second_owner = "region";
  return layer;
}

}  // namespace

std::unique_ptr<Stage> stage() {
  return make_stage<Settings, Inputs, Outputs>({
      .info = {.name = "encounters",
               .help = "An encounter table for each region and district",
               .layers = {encounters_layer(), district_encounters_layer()}},
      .run = run,
      .publish = publish,
  });
}

}  // namespace hexstock::stages::encounters
