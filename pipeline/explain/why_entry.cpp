#include <fmt/core.h>

#include <algorithm>
#include <span>

#include "explain/hex_story.hpp"
#include "explain/listing.hpp"
#include "stocking/clocks.hpp"
#include "stocking/pools.hpp"

namespace hexstock::explain {
namespace {

struct Finisher {
  EntryId entry;
  double odds;
  double roll;
  double clock;
};

/// The slot's eligible rows, earliest first.
std::vector<Finisher> finishers_of(const HexStory& story, Slot slot) {
  stocking::Pools pools(story.catalogue, *story.scene.slots, story.land());
  const stocking::PoolId pool = pools.of(story.scene.slots->category[slot][story.hex], story.hex);
  const Dice dice = story.scene.rerolls->apply(story.dice_of("hexfill"), story.hex);
  const Digest key = stocking::slot_dice(dice, story.scene.grid->hex(story.hex), slot).bits();
  const std::vector<double> odds = pools.odds(pool);
  std::vector<Finisher> finishers;
  for (const stocking::Fit& fit : pools.fits()[pool]) {
    const double roll = stocking::roll_of(key, story.catalogue.rules[fit.entry].key);
    finishers.push_back({fit.entry, odds[finishers.size()], roll, stocking::clock_of(roll, fit.weight)});
  }
  std::ranges::stable_sort(finishers, {}, &Finisher::clock);
  return finishers;
}

std::vector<std::int64_t> count_placed(const Stock& stock) {
  std::vector<std::int64_t> placed(stock.entries.size());
  for (const Slot slot : kSlots) {
    for (const EntryId entry : stock.entry[slot]) {
      if (entry != kNoEntry) ++placed[entry];
    }
  }
  return placed;
}

/// Why the rows that are ahead of the slot's entry, or all of them when it has none, did not take it.
std::string reason_for_passing_over(const HexStory& story, std::span<const Finisher> rivals, bool is_filled,
                                    const std::vector<std::int64_t>& placed) {
  const auto have_room_for_at_most = [&](std::int64_t slots) {
    return std::ranges::all_of(rivals, [&](const Finisher& rival) {
      const int most = story.catalogue.rules[rival.entry].max;
      return rival.odds == 0 || (most != stocking::kNoLimit && most - placed[rival.entry] <= slots);
    });
  };
  if (have_room_for_at_most(0)) {
    return is_filled ? "The rows with earlier clocks are at their max."
                     : "Every row that fits is at its max or has no weight.";
  }
  const bool keeps_placed =
      story.world->value(key::brought_categories).value_or(stocking::BroughtCategories{}).keeps_placed;
  if (is_filled && keeps_placed) return "`keep_placed` kept it.";
  // A reroll changes no other hex, so a place that it frees stays free.
  const std::string freed = "a row that has room was at its max until another hex was rerolled.";
  if (is_filled) return "It won because " + freed;
  const bool may_be_freed = have_room_for_at_most(std::ssize(kSlots) * std::ssize(story.scene.rerolls->counts));
  return may_be_freed ? "`fill` is minimums, or " + freed : "`fill` is minimums.";
}

std::string reason_for_entry(const HexStory& story, Slot slot, const std::vector<Finisher>& finishers,
                             const std::vector<std::int64_t>& placed) {
  const EntryId entry = story.scene.stock->entry[slot][story.hex];
  const std::vector<stocking::Rule>& rules = story.catalogue.rules;
  if (entry != kNoEntry && story.scene.stock->entries[entry].is_orphan) return "The table lacks it, and it stays.";
  if (story.pin(column_of(slot) + "_entry") != nullptr) return "It is pinned.";
  if (entry != kNoEntry && entry >= rules.size()) return "A written module put it here.";
  const auto reserved = story.world->value(key::reserved).value_or(PerSlot<std::vector<HexIndex>>{});
  if (std::ranges::binary_search(reserved[slot], story.hex)) {
    return fmt::format("It claimed this slot toward its minimum of {}.", rules[entry].min);
  }
  const auto own = std::ranges::find(finishers, entry, &Finisher::entry);
  if (entry != kNoEntry && own == finishers.end()) return "`keep_placed` kept it.";
  if (finishers.empty()) return "No row fits this category, biome and region.";
  if (own == finishers.begin()) return "The earliest clock wins.";
  return reason_for_passing_over(story, {finishers.begin(), own}, entry != kNoEntry, placed);
}

}  // namespace

std::string explain_entry(const HexStory& story, Slot slot) {
  const Entry* chosen = story.scene.stock->at(story.hex, slot);
  const std::vector<Finisher> finishers = finishers_of(story, slot);
  const bool needs_none = story.category(slot).empty() || same_name(story.category(slot), kDungeon);
  if (chosen == nullptr && finishers.empty() && needs_none) return "";

  const std::vector<std::int64_t> placed = count_placed(*story.scene.stock);
  Listing listing({"eligible row", ">odds", ">roll", ">clock", ">placed", ">min", ">max", "from"});
  for (const Finisher& finisher : finishers) {
    const Entry& entry = story.catalogue.entries[finisher.entry];
    const stocking::Rule& rule = story.catalogue.rules[finisher.entry];
    listing.add({excerpt(entry.id), percent(finisher.odds), fmt::format("{:.3f}", finisher.roll),
                 finisher.odds > 0 ? fmt::format("{:.2f}", finisher.clock) : "", std::to_string(placed[finisher.entry]),
                 std::to_string(rule.min), rule.max == stocking::kNoLimit ? "" : std::to_string(rule.max),
                 entry.where.str()});
  }
  std::string name = chosen == nullptr ? "none" : chosen->id;
  if (chosen != nullptr && !chosen->where.file.empty()) name += fmt::format(" ({})", chosen->where.str());
  return fmt::format("  Entry: {}. {}\n{}", name, reason_for_entry(story, slot, finishers, placed),
                     listing.str(story.most_rows));
}

}  // namespace hexstock::explain
