#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <optional>

#include "core/parallel.hpp"
#include "core/stage.hpp"
#include "stocking/catalogue.hpp"
#include "text/narrator.hpp"
#include "text/settings.hpp"

namespace hexstock::stages::text {
namespace {

std::string text_column(Slot slot) { return column_of(slot) + "_text"; }
std::string glance_column_name(Slot slot) { return column_of(slot) + "_glance"; }

struct Inputs {
  Scene scene;
  Maybe<stocking::Catalogue> table;
  PerSlot<In<StoredCells>> stored_texts;
  PerSlot<In<StoredCells>> stored_glances;

  void fields(Reads& f, const TextSettings& /*settings*/) {
    scene.fields(f);
    f(key::catalogue, table);
    for (const Slot slot : kSlots) {
      f(StoredIn{text_column(slot)}, stored_texts[slot]);
      f(StoredIn{glance_column_name(slot)}, stored_glances[slot]);
    }
  }
};

/// The texts are made as they are written, so nothing here is stored.
struct Outputs {
  std::optional<Narrator> narrator;
  /// Where an entry has left the table, the text and the glance that stand in the file.
  PerSlot<std::map<HexIndex, Cell>> kept_texts;
  PerSlot<std::map<HexIndex, Cell>> kept_glances;

  void fields(Writes& /*f*/) {}
};

std::map<HexIndex, Cell> texts_of_orphans(const Stock& stock, Slot slot, const In<StoredCells>& stored_texts) {
  std::map<HexIndex, Cell> kept;
  if (std::ranges::none_of(stock.entries, &Entry::is_orphan)) return kept;
  std::vector<Cell> stored = (*stored_texts)();
  for (HexIndex h = 0; h < stored.size(); ++h) {
    const Entry* const entry = stock.at(h, slot);
    if (entry != nullptr && entry->is_orphan) kept.emplace_hint(kept.end(), h, std::move(stored[h]));
  }
  return kept;
}

/// For each entry, its first slot in each biome where it stands.
std::vector<std::vector<Spot>> samples_of_entries(const Scene& scene) {
  const std::size_t biomes = scene.biomes ? scene.biomes->legend.size() : 0;
  std::vector<bool> is_met(scene.stock->entries.size() * (biomes + 1));
  std::vector<std::vector<Spot>> samples(scene.stock->entries.size());
  for (HexIndex h = 0; h < scene.grid->size(); ++h) {
    for (const Slot slot : kSlots) {
      const EntryId entry = scene.stock->entry[slot][h];
      if (entry == kNoEntry) continue;
      const std::size_t biome = biomes == 0 ? 0 : std::min<std::size_t>(scene.biomes->of_hex[h], biomes);
      if (is_met[(entry * (biomes + 1)) + biome]) continue;
      is_met[(entry * (biomes + 1)) + biome] = true;
      samples[entry].push_back({h, slot});
    }
  }
  return samples;
}

/// Expands each entry once in each biome where it stands, so that `check` finds the faults that only show in a text.
void rehearse(const Narrator& narrator, const Scene& scene) {
  const std::vector<std::vector<Spot>> samples = samples_of_entries(scene);
  using Stumble = std::pair<Spot, Error>;
  const auto first_stumble = [&](std::size_t entry) -> std::optional<Stumble> {
    for (const Spot spot : samples[entry]) {
      try {
        std::ignore = narrator.key_text(spot.hex, spot.slot);
      } catch (const Error& error) {
        return Stumble{spot, error};
      }
    }
    return std::nullopt;
  };
  std::map<Spot, Error> in_order;
  for (const std::optional<Stumble>& stumble : parallel_map(samples.size(), first_stumble, 16)) {
    if (stumble) in_order.insert(*stumble);
  }
  std::map<std::string, Error> errors;  // Many entries can stumble on one line of one table.
  for (const auto& [spot, error] : in_order) {
    const std::string_view message = error.what();
    errors.try_emplace(std::string(message.substr(0, message.find(": "))), error);
  }
  Faults faults;
  for (const auto& [place, error] : errors) faults.add(error);
  faults.throw_if_any();
}

void warn_of_unused_columns(const Inputs& in, const Narrator& narrator, Context& context) {
  std::vector<const OwnColumns*> tables{in.table ? &in.table->own_columns : nullptr, in.scene.handmade_columns.get()};
  std::erase_if(tables, [](const OwnColumns* table) { return table == nullptr || table->headers.empty(); });
  if (tables.empty()) return;
  const std::set<std::string> asked = narrator.own_facts_asked();
  for (const OwnColumns* table : tables) context.warn(table->warning(asked));
}

Outputs prepare(const TextSettings& /*settings*/, const Inputs& in, Context& context) {
  Outputs out{.narrator = Narrator::shared(in.scene, context)};
  context.remarks.warnings = out.narrator->warnings();
  warn_of_unused_columns(in, *out.narrator, context);
  if (!in.scene.stock) return out;
  rehearse(*out.narrator, in.scene);
  for (const Slot slot : kSlots) {
    out.kept_texts[slot] = texts_of_orphans(*in.scene.stock, slot, in.stored_texts[slot]);
    out.kept_glances[slot] = texts_of_orphans(*in.scene.stock, slot, in.stored_glances[slot]);
  }
  return out;
}

void check(const TextSettings& /*settings*/, const Inputs& in, Context& /*context*/) {
  if (!in.table || !in.scene.prompts) return;
  Faults faults;
  for (const Entry& entry : in.table->entries) {
    for (const std::string* prompt : entry.prompts()) {
      faults.attempt([&] { std::ignore = in.scene.prompts->compile(*prompt, entry.where); });
    }
  }
  faults.throw_if_any();
}

CostlyCells with_kept(CostlyCells texts, const std::map<HexIndex, Cell>& kept) {
  texts.covers.emplace_back(key::catalogue.name);
  if (kept.empty()) return texts;
  texts.basis = [&kept, basis = std::move(texts.basis)](HexIndex h, CostlyCells::Level level) {
    return kept.contains(h) ? CostlyCells::kNoBasis : basis(h, level);
  };
  texts.make = [&kept, make = std::move(texts.make)](HexIndex h) {
    return kept.contains(h) ? CostlyCells::Made{kept.at(h)} : make(h);
  };
  return texts;
}

Publication publish(const Inputs& /*in*/, const Outputs& out) {
  Publication publication;
  for (const Slot slot : kSlots) {
    publication.hexes[text_column(slot)] = with_kept(out.narrator->key_texts(slot), out.kept_texts[slot]);
    publication.hexes[glance_column_name(slot)] = with_kept(out.narrator->glance_texts(slot), out.kept_glances[slot]);
  }
  return publication;
}

Column column(Slot slot) {
  return {.name = text_column(slot),
          .help = fmt::format("What the key says of the {} slot. Rewrite it, and its entry stays too", name_of(slot)),
          .shown = shown_in(slot, shown::prose()),
          .pins_too = {column_of(slot), column_of(slot) + "_entry"}};
}

Column glance_column(Slot slot) {
  return {.name = glance_column_name(slot),
          .help = fmt::format("What a traveller sees of the {} slot from outside", name_of(slot)),
          .shown = shown_in(slot, shown::prose("At a glance")),
          .pins_too = {column_of(slot), column_of(slot) + "_entry"}};
}

}  // namespace

std::unique_ptr<Stage> stage() {
  return make_stage<TextSettings, Inputs, Outputs>({
      .info = {.name = "text",
               .help = "The key's text for each placed entry",
               .runs_with = "hexfill",
               .hex_columns = {column(Slot::landmark), column(Slot::hidden), glance_column(Slot::landmark),
                               glance_column(Slot::hidden)}},
      .run = prepare,
      .when_off = prepare,
      .check = check,
      .publish = publish,
  });
}

}  // namespace hexstock::stages::text
