#include "stocking/bestiary.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/stage.hpp"
#include "text/prompts.hpp"

// Reads the bestiary ahead of the lairs and rooms that name its creatures.
namespace hexstock::stages::bestiary {
namespace {

using Settings = stocking::EncounterSettings;

struct Inputs {
  In<Prompts> prompts;
  In<Dice> dice;
  Maybe<Biomes> biomes;
  Maybe<Regions> regions;
  Maybe<bool> is_brought;

  void fields(Reads& f, const Settings& /*settings*/) {
    f(key::prompts, prompts);
    f(key::dice, dice);
    f(key::biomes, biomes);
    f(key::regions, regions);
    f(key::brings_bestiary, is_brought);
  }
};

struct Outputs {
  stocking::Bestiary bestiary;

  void fields(Writes& f) { f(key::bestiary, bestiary); }
};

/// The cells of one row, with `blank` in place of an empty one.
class RowFacts final : public Facts {
 public:
  RowFacts(const OwnFacts& row, std::string_view blank) : row_(&row), blank_(blank) {}

  [[nodiscard]] std::string_view find(std::string_view name) const override {
    const auto cell = std::ranges::find(row_->cells, fact_name(name), [](const auto& each) { return each.first; });
    if (cell == row_->cells.end()) return {};
    return cell->second.empty() ? blank_ : cell->second;
  }

 private:
  const OwnFacts* row_;
  std::string_view blank_;
};

/// A blank cell that has no `??` reads as a dash, so that an unfinished row still prints.
std::string stats_of(const Entry& creature, const Prompt& line, const Prompts& prompts, Dice dice) {
  try {
    return prompts.expand(line, dice, RowFacts(creature.own, ""));
  } catch (const Error&) {
    return prompts.expand(line, dice, RowFacts(creature.own, "–"));
  }
}

void write_stats(const Prompt& line, const Inputs& in, stocking::Bestiary& bestiary, Context& context) {
  const stocking::Catalogue& table = bestiary.table;
  const Dice dice = in.dice ? *in.dice : Dice();
  try {
    for (EntryId e = 0; e < table.entries.size(); ++e) {
      bestiary.stats[e] = stats_of(table.entries[e], line, *in.prompts, dice.with(table.rules[e].key));
    }
  } catch (const Error& error) {
    context.warn(fmt::format("{}. No statistics are printed until `stat_line` fits the columns of {}", error.what(),
                             table.own_columns.file));
    std::ranges::fill(bestiary.stats, "");
  }
}

Outputs read(const Settings& settings, const Inputs& in, Context& context) {
  const std::optional<File> file = stocking::bestiary_file(settings, in.is_brought && *in.is_brought);
  if (!file) return {};
  Faults faults;
  Outputs out{{stocking::read_bestiary(*file, {in.biomes.get(), in.regions.get()}, context, faults)}};
  const stocking::Catalogue& table = out.bestiary.table;
  out.bestiary.stats.resize(table.entries.size());
  Prompt stat_line;
  if (in.prompts) {
    for (const Entry& row : table.entries) {
      faults.attempt([&] { std::ignore = in.prompts->compile(row.encounter_prompt, row.where); });
    }
    faults.attempt(
        [&] { stat_line = in.prompts->compile(settings.stat_line.value_or(""), context.where("stat_line")); });
  }
  faults.throw_if_any();
  if (in.prompts) write_stats(stat_line, in, out.bestiary, context);
  return out;
}

void check(const Settings& settings, const Inputs& in, Context& context) { read(settings, in, context); }

Publication publish(const Inputs& /*in*/, const Outputs& out) {
  const stocking::Bestiary& bestiary = out.bestiary;
  std::vector<Row> rows;
  for (EntryId e = 0; e < bestiary.stats.size(); ++e) {
    const Entry& creature = bestiary.table.entries[e];
    if (bestiary.stats[e].empty()) continue;
    rows.push_back({.key = fold(creature.id),
                    .cells = {creature.id, creature.title.empty() ? creature.id : creature.title, bestiary.stats[e]}});
  }
  return {.layers = {{stocking::kCreaturesLayer, std::move(rows)}}};
}

Layer creatures_layer() {
  return {.name = stocking::kCreaturesLayer,
          .help = "The statistics of each row of the bestiary. Empty when there is no `encounters.stat_line`",
          .shown = {.title = "Bestiary", .label = "name", .in_key = InKey::pages},
          .columns = {{"creature", ColumnType::text, "Its id in the bestiary", shown::data()},
                      {"name", ColumnType::text, "Its `name`, or else its id", shown::data()},
                      {"stats", ColumnType::text, "What `encounters.stat_line` gives for it", shown::name()}}};
}

}  // namespace

std::unique_ptr<Stage> stage() {
  return make_stage<Settings, Inputs, Outputs>({
      .info = {.name = "bestiary",
               .section = "encounters",
               .help = "Reads the bestiary, and writes each creature's statistics",
               .layers = {creatures_layer()}},
      .run = read,
      .check = check,
      .publish = publish,
  });
}

}  // namespace hexstock::stages::bestiary
