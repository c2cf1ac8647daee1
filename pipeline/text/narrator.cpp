#include "text/narrator.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <limits>
#include <set>

#include "core/commons.hpp"
#include "core/parallel.hpp"
#include "text/hex_facts.hpp"
#include "text/parts.hpp"
#include "text/site_digests.hpp"
#include "text/unique_lines.hpp"
#include "world/site_dice.hpp"

namespace hexstock {

struct Narrator::State {
  struct EntryPrompts {
    Digest id = 0;
    Digest content = 0;  ///< Of all that its key text and its glance take from its row.
    Prompt key;
    Prompt encounter;
    Prompt rumour;
    Prompt glance;
    bool glance_has_brackets = false;
  };

  const Scene* scene;
  text::Gazetteer gazetteer;
  text::Noticeboard noticeboard;
  std::vector<EntryPrompts> entries;
  std::unique_ptr<UniqueLines> unique_lines;
  Prompt any_table;  ///< Rolls on the one that the fact @table names.
  mutable Once site_digests_made;
  mutable std::unique_ptr<text::SiteDigests> site_digests;  ///< Only for costly cells.

  explicit State(const Scene& whole) : scene(&whole), gazetteer(whole) {
    if (scene->factions) any_table = scene->prompts->compile("[[@table]]", {});
    if (!scene->stock) return;
    compile_entries();
    if (scene->prompts->has_unique_lines()) share_unique_lines();
    if (scene->prompts->asks_other_hexes(all_prompts())) post_notices();
  }

  [[nodiscard]] EntryPrompts compile(const Entry& entry, Faults& faults) const {
    EntryPrompts compiled{digest_of(entry.id_for_dice()),
                          digest_of(encode(entry.key_prompt) + encode(entry.glance_prompt) + encode(entry.own))};
    if (entry.is_orphan) return compiled;
    faults.attempt([&] { compiled.key = scene->prompts->compile(entry.key_prompt, entry.where); });
    faults.attempt([&] { compiled.encounter = scene->prompts->compile(entry.encounter_prompt, entry.where); });
    faults.attempt([&] { compiled.rumour = scene->prompts->compile(entry.rumour_prompt, entry.where); });
    faults.attempt([&] { compiled.glance = scene->prompts->compile(entry.glance_prompt, entry.where); });
    compiled.glance_has_brackets = entry.glance_prompt.find('[') != std::string::npos;
    return compiled;
  }

  void compile_entries() {
    const std::vector<Entry>& rows = scene->stock->entries;
    std::vector<Faults> of_row(rows.size());
    entries = parallel_map(rows.size(), [&](std::size_t r) { return compile(rows[r], of_row[r]); }, 16);
    Faults faults;
    for (const Faults& found : of_row) faults.attempt([&] { found.throw_if_any(); });
    const auto find_unknown = [&](const std::set<std::string>& known, Faults& found) {
      scene->prompts->find_unknown_names(all_prompts(), std::vector<std::string_view>(known.begin(), known.end()),
                                         found);
    };
    // To find every spelling takes a search of all the tables, which few worlds need.
    Faults in_plain_spelling;
    find_unknown(known_facts(false), in_plain_spelling);
    if (!in_plain_spelling.empty()) find_unknown(known_facts(true), faults);
    faults.throw_if_any();
  }

  /// The facts of every hex, and the user's own. `in_each_spelling` adds the ways in which prompts spell the latter.
  [[nodiscard]] std::set<std::string> known_facts(bool in_each_spelling) const {
    std::set<std::string> own = scene->layer_facts ? scene->layer_facts->names : std::set<std::string>();
    for (const Entry& entry : scene->stock->entries) {
      for (const auto& [name, cell] : entry.own.cells) own.insert(name);
    }
    if (scene->handmade_columns) {
      for (const OwnColumns::Header& header : scene->handmade_columns->headers) own.insert(header.name);
    }
    std::set<std::string> known(text::kHexFacts.begin(), text::kHexFacts.end());
    known.insert(text::kPoliticalFacts.begin(), text::kPoliticalFacts.end());
    if (in_each_spelling) {
      for (const std::string& asked : scene->prompts->facts_asked(all_prompts())) {
        if (own.contains(fact_name(asked))) known.insert(asked);
      }
    }
    known.merge(own);
    return known;
  }

  [[nodiscard]] std::vector<Prompt> all_prompts() const {
    std::vector<Prompt> all;
    for (const EntryPrompts& entry : entries)
      all.insert(all.end(), {entry.key, entry.encounter, entry.rumour, entry.glance});
    return all;
  }

  void share_unique_lines() {
    unique_lines = std::make_unique<UniqueLines>();
    for (const Slot slot : kSlots) {
      parallel_for(scene->grid->size(), [&](HexIndex h) {
        if (const EntryPrompts* entry = prompts_at(h, slot))
          std::ignore = scene->prompts->expand(entry->key, key_dice(*entry, h, slot), facts(h, slot));
      });
    }
    unique_lines->close();
  }

  /// Expands every key text once before anything is published, to learn which values each offers to other hexes.
  void post_notices() {
    PerSlot<PerHex<std::vector<Published>>> offers;
    for (const Slot slot : kSlots)
      offers[slot] = parallel_map(scene->grid->size(), [&](HexIndex h) {
        const EntryPrompts* const entry = prompts_at(h, slot);
        if (entry == nullptr) return std::vector<Published>();
        return scene->prompts->published(entry->key, key_dice(*entry, h, slot), facts(h, slot));
      });
    for (const Slot slot : kSlots) {
      for (HexIndex h = 0; h < scene->grid->size(); ++h) {
        for (Published& offer : offers[slot][h]) noticeboard.post(h, slot, std::move(offer));
      }
    }
  }

  [[nodiscard]] const EntryPrompts* prompts_at(HexIndex h, Slot slot) const {
    return scene->stock && scene->stock->entry[slot][h] != kNoEntry ? &entries[scene->stock->entry[slot][h]] : nullptr;
  }

  [[nodiscard]] Dice key_dice(const EntryPrompts& entry, HexIndex h, Slot slot) const {
    const Dice world = scene->text_dice ? *scene->text_dice : Dice();
    const SiteDice site = SiteDice::of(*scene->grid, scene->rerolls.get(), h, slot);
    return site.rerolled(world.at(site.hex).with(static_cast<std::uint64_t>(site.slot)).with(entry.id));
  }

  [[nodiscard]] text::HexFacts::Sources sources(const Entry* row, const Facts* more = nullptr) const {
    return {scene, &gazetteer, &noticeboard, more, row != nullptr ? &row->own : nullptr};
  }

  /// For the prompts of the slot's entry.
  [[nodiscard]] text::HexFacts facts(HexIndex h, Slot slot) const {
    return facts(sources(scene->stock->at(h, slot)), h, slot, true);
  }

  /// Only the prompts of a slot's entry can own a unique line.
  [[nodiscard]] text::HexFacts facts(text::HexFacts::Sources from, HexIndex h, Slot slot,
                                     bool is_of_entry = false) const {
    text::HexFacts made(from, h, slot);
    made.unique_lines = unique_lines.get();
    if (unique_lines && is_of_entry) made.rank = key_dice(*prompts_at(h, slot), h, slot).bits();
    return made;
  }

  [[nodiscard]] std::string after_key(Prompt EntryPrompts::* which, HexIndex h, Slot slot, Dice dice,
                                      DiceIn dice_in_text = DiceIn::rolled) const {
    const EntryPrompts* const entry = prompts_at(h, slot);
    if (entry == nullptr) return "";
    return scene->prompts->expand_after(entry->key, key_dice(*entry, h, slot), entry->*which, dice, facts(h, slot),
                                        dice_in_text);
  }

  /// With a last sentence on who holds the site, unless it says so already.
  [[nodiscard]] std::string with_holder(std::string told, HexIndex h, Slot slot) const {
    const Holding* const holding = scene->told_holding_at(h, slot);
    if (holding == nullptr || told.find(holding->holder) != std::string::npos) return told;
    const CategoryId category = scene->slots->category[slot][h];
    if (category == kNoCategory) return told;
    const std::string table = text::table_for(*scene->prompts, "holding told", scene->slots->categories[category]);
    const Dice dice = (scene->text_dice ? *scene->text_dice : Dice()).at(scene->grid->hex(h)).with(name_of(slot));
    return told + (told.empty() ? "" : " ") + scene->prompts->roll(table, dice, {{"faction", holding->holder}});
  }

  [[nodiscard]] std::string key_text(HexIndex h, Slot slot, const Facts& asked, Trace* trace = nullptr) const {
    if (const EntryPrompts* entry = prompts_at(h, slot)) {
      return with_holder(scene->prompts->expand(entry->key, key_dice(*entry, h, slot), asked, trace), h, slot);
    }
    const Dungeon* const dungeon = gazetteer.dungeon(h, slot);
    return dungeon == nullptr ? "" : with_holder(dungeon->text, h, slot);
  }

  [[nodiscard]] std::string glance_text(const EntryPrompts& entry, HexIndex h, Slot slot, const Facts& asked) const {
    // A plain glance recalls nothing, which spares making the key text a second time.
    if (!entry.glance_has_brackets) return scene->prompts->expand(entry.glance, Dice());
    const Dice dice = key_dice(entry, h, slot);
    return scene->prompts->expand_after(entry.key, dice, entry.glance, dice.with("glance"), asked);
  }

  /// The `CostlyCells::basis` of a slot's texts: its row, its dice and who holds its site. Level 1 adds what it can ask
  /// of its own hex, and each further level looks twice as far.
  [[nodiscard]] Digest basis(HexIndex h, Slot slot, CostlyCells::Level level) const {
    const EntryPrompts* const entry = prompts_at(h, slot);
    if (entry == nullptr || unique_lines) return CostlyCells::kNoBasis;
    Digest digest = combine(entry->content, key_dice(*entry, h, slot).bits());
    if (level > 0) digest = combine(digest, site_digests->around(h, static_cast<int>((1U << (level - 1U)) - 1)));
    const Holding* const holding = scene->told_holding_at(h, slot);
    if (holding == nullptr) return digest;
    const CategoryId category = scene->slots->category[slot][h];
    digest = combine(digest, digest_of(holding->holder));
    return category == kNoCategory ? digest : combine(digest, digest_of(scene->slots->categories[category]));
  }

  static std::optional<CostlyCells::Level> level_of(const text::HexFacts& asked) {
    if (asked.has_read_notices()) return std::nullopt;
    const std::optional<int> steps = asked.steps_looked();
    return steps ? std::bit_width(static_cast<unsigned>(*steps)) + 1 : 0;
  }

  /// `tell(h, facts)` gives the text of a slot that has an entry, and `otherwise(h)` that of any other.
  [[nodiscard]] CostlyCells costly_cells(Slot slot, auto tell, auto otherwise) const {
    site_digests_made.call([&] { site_digests = std::make_unique<text::SiteDigests>(*scene, gazetteer); });
    return {.covers = {key::stock.name, key::slots.name, key::rerolls.name, key::pinned_titles.name,
                       key::layer_facts.name, key::factions.name, key::cast.name},
            .basis = [this, slot](HexIndex h, CostlyCells::Level level) { return basis(h, slot, level); },
            .make = [this, slot, tell, otherwise](HexIndex h) -> CostlyCells::Made {
              if (prompts_at(h, slot) == nullptr) return {otherwise(h)};
              const text::HexFacts asked = facts(h, slot);
              Cell told = text_cell(tell(h, asked));
              return {std::move(told), level_of(asked)};
            }};
  }

  /// For each entry, whether a rumour of it might ask for the nearest dungeon.
  [[nodiscard]] std::vector<bool> rumours_seek_dungeons() const {
    const Prompts& prompts = *scene->prompts;
    const bool all_do = prompts.might_seek(text::kAnyDungeon, prompts.compile("[rumour [@any]]", {}));
    std::vector<bool> seek;
    seek.reserve(entries.size());
    for (const EntryPrompts& entry : entries)
      seek.push_back(all_do || prompts.might_seek(text::kAnyDungeon, entry.rumour));
    return seek;
  }

  [[nodiscard]] std::string veiled_text(const EntryPrompts& entry, HexIndex h) const {
    text::HexFacts::Sources veiling = sources(scene->stock->at(h, Slot::landmark));
    veiling.veils_hidden = true;
    const text::HexFacts veiled = facts(veiling, h, Slot::landmark, true);
    try {
      return with_holder(scene->prompts->expand(entry.key, key_dice(entry, h, Slot::landmark), veiled), h,
                         Slot::landmark) +
             "\n" + glance_text(entry, h, Slot::landmark, veiled);
    } catch (const Error&) {
      return "";  // The dungeon picks a table, as in [wind from [nearest Dungeon.direction]], so none of it is safe.
    }
  }
};

Narrator::Narrator(const Scene& scene) : state_(std::make_shared<const State>(scene)) {}

Narrator Narrator::shared(const Scene& scene, const Context& context) {
  const auto make = [&] { return Narrator(scene); };
  return context.commons != nullptr ? context.commons->get(scene.addresses(), make) : make();
}

const Scene& Narrator::scene() const { return *state_->scene; }

std::string Narrator::key_text(HexIndex h, Slot slot, Trace* trace) const {
  if (state_->prompts_at(h, slot) == nullptr) return state_->key_text(h, slot, Facts());
  return state_->key_text(h, slot, state_->facts(h, slot), trace);
}

CostlyCells Narrator::key_texts(Slot slot) const {
  const State* const state = state_.get();
  return state->costly_cells(
      slot, [=](HexIndex h, const Facts& facts) { return state->key_text(h, slot, facts); },
      [=](HexIndex h) { return text_cell(state->key_text(h, slot, Facts())); });
}

CostlyCells Narrator::glance_texts(Slot slot) const {
  const State* const state = state_.get();
  return state->costly_cells(
      slot,
      [=](HexIndex h, const Facts& facts) { return state->glance_text(*state->prompts_at(h, slot), h, slot, facts); },
      [](HexIndex) { return Cell{}; });
}

std::string Narrator::encounter_text(HexIndex h, Slot slot, Dice dice, DiceIn dice_in_text) const {
  const Scene& scene = *state_->scene;
  std::string met = state_->after_key(&State::EntryPrompts::encounter, h, slot, dice, dice_in_text);
  const Holding* const holding = scene.holding_at(h, slot);
  if (holding == nullptr || met.find(holding->holder) != std::string::npos) return met;
  const std::string kind = holding->faction != kNoFaction ? scene.factions->list[holding->faction].kind : "";
  const std::string table =
      met.empty() ? text::table_for(*scene.prompts, "faction encounter", kind) : "holding encounter";
  if (met.ends_with('.')) met.pop_back();
  const Facts facts{{"faction", holding->holder}, {"table", table}};
  return met + scene.prompts->expand_after({}, dice, state_->any_table, dice.with("holder"), facts, dice_in_text);
}

std::string Narrator::rumour_text(HexIndex h, Slot slot, Dice dice) const {
  return state_->after_key(&State::EntryPrompts::rumour, h, slot, dice);
}

std::string Narrator::expand(const Prompt& prompt, HexIndex h, Slot slot, Dice dice, const Facts& more,
                             Trace* trace) const {
  return state_->scene->prompts->expand(prompt, dice, state_->facts(state_->sources(nullptr, &more), h, slot), trace);
}

std::string Narrator::expand_for(const Entry& row, const Prompt& prompt, HexIndex h, Slot slot, Dice dice,
                                 DiceIn dice_in_text) const {
  return state_->scene->prompts->expand_after({}, dice, prompt, dice, state_->facts(state_->sources(&row), h, slot),
                                              dice_in_text);
}

std::set<std::string> Narrator::own_facts_asked() const {
  return facts_asked(*state_->scene->prompts, state_->all_prompts());
}

std::string_view Narrator::site_name(HexIndex h, Slot slot) const { return state_->gazetteer.name(h, slot); }

std::vector<std::string> Narrator::warnings() const {
  const std::vector<std::string> kinds = state_->gazetteer.kinds();
  std::set<std::string> reported;
  std::vector<std::string> found;
  for (const auto& [kind, where] : state_->scene->prompts->bare_references(state_->all_prompts())) {
    if (std::ranges::binary_search(kinds, kind) || !reported.insert(kind).second) continue;
    found.push_back(fmt::format("{}: [nearest] looks for {}, which is no category, subcategory or entry. {}",
                                where.str(), in_quotes(kind), suggest(kind, kinds)));
  }
  return found;
}

std::vector<Clue> Narrator::clues() const {
  const Scene& scene = *state_->scene;
  const std::vector<bool> is_rumoured = state_->rumours_seek_dungeons();
  return parallel_gather<Clue>(scene.grid->size(), [&](HexIndex h, std::vector<Clue>& found) {
    const State::EntryPrompts* const entry = state_->prompts_at(h, Slot::landmark);
    if (entry == nullptr) return;
    const auto dungeon =
        state_->gazetteer.nearest(text::kAnyDungeon, h, Slot::landmark, std::numeric_limits<int>::max());
    if (!dungeon || !dungeon->is_hidden) return;
    const std::string glance = state_->glance_text(*entry, h, Slot::landmark, state_->facts(h, Slot::landmark));
    Clue clue{h, key_text(h, Slot::landmark) + "\n" + glance, state_->veiled_text(*entry, h),
              scene.grid->find(dungeon->label)};
    if (clue.told != clue.veiled || is_rumoured[scene.stock->entry.landmark[h]]) found.push_back(std::move(clue));
  });
}

std::set<std::string> facts_asked(const Prompts& tables, const std::vector<Prompt>& prompts) {
  std::set<std::string> names;
  for (const std::string& asked : tables.facts_asked(prompts)) {
    if (!std::ranges::binary_search(text::kHexFacts, asked)) names.insert(fact_name(asked));
  }
  return names;
}

std::vector<Clue> clues_in(const StoredWorld& world) {
  if (!world.value(key::stock)) return {};
  const Scene scene = Scene::of(world);
  return Narrator(scene).clues();
}

}  // namespace hexstock
