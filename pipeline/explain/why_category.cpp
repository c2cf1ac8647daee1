#include <fmt/core.h>

#include <algorithm>

#include "explain/hex_story.hpp"
#include "explain/listing.hpp"
#include "stocking/clocks.hpp"
#include "world/features.hpp"

namespace hexstock::explain {
namespace {

std::string reason_for_category(const HexStory& story, Slot slot, const std::string& rolled, bool can_roll) {
  const std::string category = story.category(slot);
  if (story.pin(column_of(slot)) != nullptr) return "It is pinned.";
  if (same_name(category, rolled)) return can_roll ? "The earliest clock wins." : "No chance applies to this hex.";
  if (const Cell* entry = story.pin(column_of(slot) + "_entry"); entry != nullptr && !is_null(*entry)) {
    return "The pinned entry brings it.";
  }
  if (const Dungeon* dungeon = story.dungeon(slot)) {
    return dungeon->handmade.empty() ? "The dungeons stage chose the slot, to make up `dungeons.count`."
                                     : fmt::format("It holds the handmade dungeon {}.", in_quotes(dungeon->handmade));
  }
  if (story.scene.slots->settled[slot][story.hex] != 0) return "A module, an edit or `keep_placed` set it.";
  if (category.empty()) return fmt::format("It rolled {}, but `spacing` found another too near.", rolled);
  const auto features = story.world->value(key::features);
  const bool has_features = features && !features->empty() && (*features)[story.hex] != HexFeatures{};
  return has_features ? "A feature of the terrain set it." : "A module set it.";
}

}  // namespace

std::string explain_category(const HexStory& story, Slot slot) {
  const auto water = story.world->value(key::water);
  const stocking::Surface surface{story.land(), story.scene.terrain.get(), water ? &*water : nullptr};
  stocking::SlotOdds odds = story.world->value(key::slot_odds).value_or(stocking::SlotOdds{});
  if (!surface.land.takes_content(story.hex)) odds.chances.clear();
  const std::vector<stocking::SlotOutcome> outcomes = odds.outcomes(surface.country(story.hex), slot);

  const Dice dice = stocking::slot_dice(story.dice_of("slots"), story.scene.grid->hex(story.hex), slot);
  const auto clock = [&](const stocking::SlotOutcome& outcome) { return dice.with(outcome.key).clock(outcome.share); };
  std::vector<stocking::SlotOutcome> finishers = outcomes;
  std::ranges::sort(finishers, {}, clock);
  Listing listing({"category", ">chance", ">roll", ">clock", "from"});
  for (const stocking::SlotOutcome& outcome : finishers) {
    listing.add({outcome.category.empty() ? "(empty)" : outcome.category, percent(outcome.share),
                 fmt::format("{:.3f}", dice.with(outcome.key).unit()), fmt::format("{:.2f}", clock(outcome)),
                 outcome.where.str()});
  }
  const std::string& rolled = finishers.front().category;
  const bool can_roll = finishers.size() > 1 || !rolled.empty();
  const std::string category = story.category(slot);
  return fmt::format("  Category: {}. {}\n{}", category.empty() ? "none" : category,
                     reason_for_category(story, slot, rolled, can_roll), can_roll ? listing.str(story.most_rows) : "");
}

}  // namespace hexstock::explain
