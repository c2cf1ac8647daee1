#pragma once

#include <algorithm>
#include <limits>
#include <vector>

#include "stages/hexfill/contest.hpp"
#include "stocking/clocks.hpp"

namespace hexstock::stages::hexfill {

/// The entries that race for the slots of one pool.
class Field {
 public:
  Field() = default;
  /// Those of the pool's entries that have a weight, and that `runs` accepts.
  Field(const Contest& contest, stocking::PoolId pool, auto runs) {
    for (const stocking::Fit& fit : contest.fits[pool]) {
      const stocking::Rule& rule = contest.rules[fit.entry];
      if (rule.weight == 0 || !runs(fit.entry)) continue;
      keys_.add(rule.key);
      runners_.push_back(fit);
      total_ += fit.weight;
      heaviest_ = std::max(heaviest_, fit.weight);
    }
  }

  /// The entry with the earliest clock among those that `runs` accepts, or kNoEntry.
  [[nodiscard]] EntryId winner(Digest slot, auto runs) const {
    if (runners_.empty()) return kNoEntry;
    thread_local std::vector<std::uint32_t> found;
    // Three clocks are expected to ring by the first horizon, and only a low roll can ring that early.
    for (double horizon = 3 / total_;; horizon *= 8) {
      const bool sees_all = horizon * heaviest_ >= 1;
      keys_.find_low_rolls(slot, horizon * heaviest_, found);
      double earliest = sees_all ? std::numeric_limits<double>::infinity() : horizon;
      EntryId best = kNoEntry;
      for (const std::uint32_t i : found) {
        const double roll = stocking::roll_of(slot, keys_[i]);
        if (roll > earliest * runners_[i].weight || !runs(runners_[i].entry)) continue;
        if (const double clock = stocking::clock_of(roll, runners_[i].weight); clock < earliest) {
          earliest = clock;
          best = runners_[i].entry;
        }
      }
      if (best != kNoEntry || sees_all) return best;
    }
  }

 private:
  stocking::Keys keys_;
  std::vector<stocking::Fit> runners_;
  double total_ = 0;
  double heaviest_ = 0;
};

/// A field of all its entries for each pool.
std::vector<Field> fields_of(const Contest& contest);

/// Gives each empty opening its earliest entry that is below its maximum. They take their turns by key.
void race_for_the_rest(std::vector<Field> fields, Contest& contest);

}  // namespace hexstock::stages::hexfill
