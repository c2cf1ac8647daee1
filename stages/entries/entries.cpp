#include "core/stage.hpp"
#include "stocking/bestiary.hpp"
#include "stocking/catalogue.hpp"
#include "stocking/renamed_rows.hpp"
#include "text/reworded.hpp"

// Reads the hexfill table, ahead of the slots: an entry that the user picks by hand brings its category, and the
// stages between here and hexfill must know of it. They read nothing else of the table, so its edits pass them by.
namespace hexstock::stages::entries {
namespace {

using Settings = stocking::HexfillSettings;

constexpr Memory<Lineage> kIds{"ids of the hexfill table"};

struct Inputs {
  Maybe<bool> keeps_reworded;
  Maybe<Lineage> ids;
  Maybe<Biomes> biomes;
  Maybe<Regions> regions;
  PerSlot<In<HexPins>> category_pins;
  PerSlot<In<HexPins>> entry_pins;
  PerSlot<In<StoredCells>> stored_categories;

  void fields(Reads& f, const Settings&) {
    f(key::keeps_reworded, keeps_reworded);
    f(kIds, ids);
    f(key::biomes, biomes);
    f(key::regions, regions);
    for (const Slot slot : kSlots) {
      f(PinsOf{column_of(slot)}, category_pins[slot]);
      f(PinsOf{column_of(slot) + "_entry"}, entry_pins[slot]);
      f(StoredIn{column_of(slot)}, stored_categories[slot]);
    }
  }
  [[nodiscard]] stocking::Land land() const { return {biomes.get(), regions.get()}; }
};

struct Outputs {
  stocking::Catalogue catalogue;
  std::vector<std::string> faults;
  stocking::EntryCategories of_entries;
  Lineage ids;
  bool brings_bestiary = false;

  void fields(Writes& f) {
    f(kIds, ids);
    f(key::catalogue, catalogue);
    f(key::brings_bestiary, brings_bestiary);
    f(key::catalogue_faults, faults);
    f(key::entry_categories, of_entries);
  }
};

/// An entry that the table lacks keeps the category that stands beside it.
void find_entry_categories(const Inputs& in, Outputs& out) {
  for (const Slot slot : kSlots) {
    std::optional<std::vector<Cell>> stored;
    for (const auto& [h, id] : *in.entry_pins[slot]) {
      if (is_null(id) || in.category_pins[slot]->contains(h)) continue;
      std::string& category = out.of_entries.category[slot][h];
      if (const EntryId entry = out.catalogue.find(to_text(id)); entry != kNoEntry) {
        category = out.catalogue.entries[entry].category;
        continue;
      }
      if (!stored) stored = (*in.stored_categories[slot])();
      if (!stored->empty()) category = to_text((*stored)[h]);
    }
  }
}

Outputs run(const Settings& settings, const Inputs& in, Context& context) {
  Outputs out{.of_entries = {.keeps_placed = settings.keep_placed}};
  Faults faults;
  out.catalogue = read_hexfill(settings, in.land(), context, faults);
  out.brings_bestiary = stocking::brings_bestiary(out.catalogue);
  if (in.ids) out.ids = *in.ids;
  if (in.keeps_reworded && *in.keeps_reworded) stocking::follow_renamed_rows(out.catalogue, out.ids, context);
  try {
    faults.throw_if_any();
  } catch (const Error& error) {
    out.faults = error.messages();
  }
  find_entry_categories(in, out);
  return out;
}

Outputs when_off(const Settings&, const Inputs& in, Context&) {
  Outputs out{.ids = in.ids ? *in.ids : Lineage{}};
  find_entry_categories(in, out);
  return out;
}

void check(const Settings& settings, const Inputs& in, Context& context) {
  Faults faults;
  read_hexfill(settings, in.land(), context, faults);
  faults.throw_if_any();
}

}  // namespace

std::unique_ptr<Stage> stage() {
  return make_stage<Settings, Inputs, Outputs>({
      .info = {.name = "entries", .section = "hexfill", .help = "Reads the hexfill table"},
      .run = run,
      .when_off = when_off,
      .check = check,
  });
}

}  // namespace hexstock::stages::entries
