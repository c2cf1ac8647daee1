#include "stocking/roamers.hpp"

#include <algorithm>
#include <map>

#include "core/parallel.hpp"
#include "text/written_dice.hpp"

namespace hexstock::stocking {
namespace {

constexpr Roamers::Habits kPatrols{.share = 0.8, .range = 2};

}  // namespace

Roamers::Roamers(const EncounterSettings& settings, Narrator narrator, const Bestiary& bestiary, ClearedSites cleared)
    : scene_(&narrator.scene()),
      bestiary_(&bestiary),
      cleared_(std::move(cleared)),
      narrator_(std::move(narrator)),
      wanderer_weight_(settings.wanderer_weight) {
  const Scene& scene = *scene_;
  for (const Entry& row : bestiary.table.entries) {
    wanderer_prompts_.push_back(scene.prompts->compile(row.encounter_prompt, row.where));
  }
  if (!scene.stock) return;
  for (const Entry& entry : scene.stock->entries) {
    Habits& habits = habits_.emplace_back();
    if (entry.encounter_prompt.empty()) continue;
    habits = {1 - (entry.pct_in_lair / 100), entry.range.value_or(settings.range)};
    longest_range_ = std::max(longest_range_, habits.range);
  }
  for (const Slot slot : kSlots) patrols_[slot].resize(scene.grid->size());
  if (scene.factions) find_patrols();
  reach_.resize(scene.grid->size());
  parallel_for(scene.grid->size(), [&](HexIndex h) {
    for (const Slot slot : kSlots) {
      const Habits habits = habits_at(h, slot);
      reach_[h][slot] = static_cast<std::int16_t>(habits.share > 0 ? habits.range + 1 : 0);
    }
  });
}

void Roamers::find_patrols() {
  longest_range_ = std::max(longest_range_, kPatrols.range);
  for (const Holding& holding : scene_->factions->holdings) {
    const auto [h, slot] = holding.spot;
    const Entry* entry = scene_->stock->at(h, slot);
    patrols_[slot][h] = entry != nullptr && entry->encounter_prompt.empty();
  }
}

Roamers::Habits Roamers::habits_at(HexIndex h, Slot slot) const {
  const EntryId e = scene_->stock->entry[slot][h];
  if (e == kNoEntry || cleared_.contains({h, slot})) return {};
  return patrols(h, slot) ? kPatrols : habits_[e];
}

std::vector<Source> Roamers::lairs_near(HexIndex h) const {
  std::vector<Source> lairs;
  for (int steps = 0; !habits_.empty() && steps <= longest_range_; ++steps) {
    scene_->grid->for_each_on_ring(h, steps, [&](HexIndex near) {
      for (const Slot slot : kSlots) {
        if (reaches(near, slot, steps))
          lairs.push_back({scene_->stock->at(near, slot), false, near, slot, habits_at(near, slot).weight_at(steps)});
      }
    });
  }
  return lairs;
}

std::vector<Source> Roamers::wanderers_in(HexIndex h) const {
  const Catalogue& table = bestiary_->table;
  std::vector<Source> wanderers;
  double total = 0;
  for (EntryId e = 0; land().takes_content(h) && e < table.rules.size(); ++e) {
    const Rule& rule = table.rules[e];
    const double weight = rule.weight * rule.habitat.share(land().biome(h));
    if (weight == 0 || !rule.habitat.allows(land().region(h))) continue;
    wanderers.push_back({&table.entries[e], true, h, Slot::landmark, weight});
    total += weight;
  }
  for (Source& wanderer : wanderers) wanderer.weight *= wanderer_weight_ / total;
  return wanderers;
}

std::string Roamers::text_of(const Source& source, Dice dice, DiceIn dice_in_text) const {
  if (!source.is_wanderer) return narrator_.encounter_text(source.hex, source.slot, dice, dice_in_text);
  const Prompt& prompt = wanderer_prompts_[source.entry - bestiary_->table.entries.data()];
  return narrator_.expand_for(*source.entry, prompt, source.hex, source.slot, dice, dice_in_text);
}

std::optional<Meeting> Roamers::meet(HexIndex h, Dice dice) const {
  std::vector<Source> sources = lairs_near(h);
  std::ranges::move(wanderers_in(h), std::back_inserter(sources));
  const auto key_of = [&](const Source& source) {
    const Digest id = digest_of(source.entry->id_for_dice());
    if (source.is_wanderer) return id;
    return combine(combine(id, scene_->grid->hex(source.hex).packed()), static_cast<Digest>(source.slot));
  };
  const Source* const met = race(dice, sources, key_of, [](const Source& source) { return source.weight; });
  if (met == nullptr) return std::nullopt;
  Meeting meeting = meeting_with(*met, dice.with("text"));
  meeting.text = text::roll_written_dice(meeting.text, dice.with("count"));
  return meeting;
}

LocalOdds Roamers::local_odds(const std::vector<HexIndex>& hexes, Dice dice) const {
  const Grid& grid = *scene_->grid;
  LocalOdds odds;
  const auto add = [&](const Source& source) {
    odds.meetings.push_back(meeting_with(source, dice.at(grid.hex(source.hex)).with(source.entry->id)));
    return static_cast<std::uint32_t>(odds.meetings.size() - 1);
  };
  std::map<std::pair<HexIndex, Slot>, std::uint32_t> lairs;
  std::map<std::pair<RegionId, BiomeId>, std::uint32_t> habitats;
  for (const HexIndex h : hexes) {
    LocalOdds::OfHex& here = odds.hexes.emplace_back();
    for (const Source& lair : lairs_near(h)) {
      const auto [known, is_new] = lairs.try_emplace({lair.hex, lair.slot});
      if (is_new) known->second = add(lair);
      here.lairs.push_back({known->second, lair.weight});
    }
    const auto [habitat, is_new] = habitats.try_emplace({land().region(h), land().biome(h)}, odds.wanderers.size());
    here.wanderers = habitat->second;
    if (!is_new) continue;
    std::vector<LocalOdds::Share>& wanderers = odds.wanderers.emplace_back();
    for (const Source& wanderer : wanderers_in(h)) wanderers.push_back({add(wanderer), wanderer.weight});
  }
  return odds;
}

Meeting Roamers::meeting_with(const Source& source, Dice dice) const {
  return {.text = text_of(source, dice, DiceIn::written),
          .entry = source.entry->id,
          .creature = source.creature(),
          .stats = std::string(bestiary_->stats_of(source.creature())),
          .lair = source.is_wanderer ? kNoHex : source.hex};
}

}  // namespace hexstock::stocking
