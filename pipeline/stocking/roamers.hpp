#pragma once

#include <optional>
#include <string>
#include <vector>

#include "stocking/bestiary.hpp"
#include "text/narrator.hpp"
#include "world/local_odds.hpp"
#include "world/play.hpp"

namespace hexstock::stocking {

/// Where an encounter comes from: a placed entry that leaves its lair, or a wanderer of the bestiary.
struct Source {
  const Entry* entry = nullptr;
  bool is_wanderer = false;
  /// The lair, or a hex where the wanderer is at home.
  HexIndex hex = kNoHex;
  Slot slot = Slot::landmark;
  double weight = 0;

  [[nodiscard]] const std::string& creature() const { return is_wanderer ? entry->id : entry->creature; }
};

/// All that roams a world, for the regions' tables and for a roll in one hex.
class Roamers {
 public:
  /// How a placed entry roams.
  struct Habits {
    double share = 0;  ///< Of its time that it is out of its lair. 0 when it has no encounter prompt.
    int range = 0;

    [[nodiscard]] double weight_at(int steps) const {
      return steps > range ? 0 : share * (1 - (steps / (range + 1.0)));
    }
  };

  /// `bestiary` must outlive it.
  Roamers(const EncounterSettings& settings, Narrator narrator, const Bestiary& bestiary, ClearedSites cleared = {});

  [[nodiscard]] const Scene& scene() const { return *scene_; }
  [[nodiscard]] const Narrator& narrator() const { return narrator_; }
  [[nodiscard]] const Bestiary& bestiary() const { return *bestiary_; }
  [[nodiscard]] Land land() const { return {scene_->biomes.get(), scene_->regions.get()}; }
  /// Of the slot's entry. Where that does not roam, the faction that holds the site sends out its own people.
  /// A cleared site sends out nothing.
  [[nodiscard]] Habits habits_at(HexIndex h, Slot slot) const;
  /// Whether what the site sends out is ever met so far from it.
  [[nodiscard]] bool reaches(HexIndex h, Slot slot, int steps) const { return steps < reach_[h][slot]; }
  /// Whether the site sends out only the people of its holder.
  [[nodiscard]] bool patrols(HexIndex h, Slot slot) const { return patrols_[slot][h]; }
  [[nodiscard]] int longest_range() const { return longest_range_; }

  /// The lairs whose range reaches the hex.
  [[nodiscard]] std::vector<Source> lairs_near(HexIndex h) const;
  /// Those of the hex's biome and region. Their weights add up to `encounters.wanderer_weight`.
  [[nodiscard]] std::vector<Source> wanderers_in(HexIndex h) const;
  [[nodiscard]] std::string text_of(const Source& source, Dice dice, DiceIn dice_in_text) const;
  /// One roll among the hex's lairs and wanderers. Nothing when it has none.
  [[nodiscard]] std::optional<Meeting> meet(HexIndex h, Dice dice) const;
  /// The odds of `meet` in these hexes, with one wording for each source.
  [[nodiscard]] LocalOdds local_odds(const std::vector<HexIndex>& hexes, Dice dice) const;

 private:
  void find_patrols();
  [[nodiscard]] Meeting meeting_with(const Source& source, Dice dice) const;

  const Scene* scene_;
  const Bestiary* bestiary_;
  ClearedSites cleared_;
  Narrator narrator_;
  double wanderer_weight_;
  std::vector<Prompt> wanderer_prompts_;
  std::vector<Habits> habits_;  ///< For each entry of the stock.
  PerSlot<std::vector<bool>> patrols_;
  PerHex<PerSlot<std::int16_t>> reach_;  ///< Its range and 1, or 0 when it sends out nothing.
  int longest_range_ = 0;
};

}  // namespace hexstock::stocking
