#include "stages/hexfill/spacing.hpp"

#include <algorithm>

#include "core/parallel.hpp"
#include "stages/hexfill/limits.hpp"

namespace hexstock::stages::hexfill {
namespace {

class SpacedDraw {
 public:
  SpacedDraw(std::span<const Race> races, int spacing, Assignment& assignment)
      : races_(races),
        assignment_(&assignment),
        limits_(assignment),
        drawn_(twins_within(spacing, assignment)),
        typed_(drawn_) {
    if (spacing > 0) drawn_.reserve(assignment.openings.size());
  }

  void run() {
    std::vector<Opening>& openings = assignment_->openings;
    std::vector<Turn> turns;
    for (OpeningId o = 0; o < openings.size(); ++o) {
      if (!openings[o].is_final) {
        turns.push_back({openings[o].key, o});
      } else if (openings[o].entry != kNoEntry) {
        drawn_.add(openings[o].entry, openings[o].hex, o);
      }
    }
    earliest_.resize(openings.size());
    const auto race = [&](OpeningId o) {
      if (!openings[o].is_final) earliest_[o] = races_[openings[o].pool].winner(openings[o].key, kEveryEntry);
    };
    at_once({[&] { std::ranges::sort(turns); }, [&] { parallel_for(static_cast<OpeningId>(openings.size()), race); }});
    std::vector<OpeningId> typed;
    for (const Turn& turn : turns) {
      throw_if_stopped();
      prefetch({&turn, std::to_address(turns.cend())});
      if (take_turn(turn.opening) != openings[turn.opening].entry) typed.push_back(turn.opening);
    }
    if (typed.empty()) return;
    for (const OpeningId o : typed) {
      typed_.add(openings[o].entry, openings[o].hex, o);
      drawn_.add(openings[o].entry, openings[o].hex, o);
    }
    for (const Turn& turn : turns) make_way(turn.opening);
  }

 private:
  /// Turns jump about the map, so a large one would spend most of its time waiting for memory.
  void prefetch(std::span<const Turn> coming) const {
    constexpr std::size_t kAhead = 8;
    if (coming.size() <= 2 * kAhead) return;
    __builtin_prefetch(&assignment_->openings[coming[2 * kAhead].opening]);
    __builtin_prefetch(&earliest_[coming[2 * kAhead].opening]);
    const OpeningId o = coming[kAhead].opening;
    if (earliest_[o] != kNoEntry) drawn_.prefetch(earliest_[o], assignment_->openings[o].hex);
  }

  /// Returns what the opening draws, which it keeps unless it is pinned.
  EntryId take_turn(OpeningId o) {
    Opening& opening = assignment_->openings[o];
    const auto [entry, cause] = draw(o);
    if (entry != kNoEntry) drawn_.add(entry, opening.hex, o);
    if (opening.is_open()) {
      opening.entry = entry;
      opening.cause = cause;
      limits_.count(o);
    }
    return entry;
  }

  [[nodiscard]] std::pair<EntryId, Cause> draw(OpeningId o) const {
    const Opening& opening = assignment_->openings[o];
    const Race& race = races_[opening.pool];
    // What a pin draws is not counted, so it must not draw another entry whose room a later lock could take.
    const auto is_allowed = [&](EntryId e) {
      return (opening.is_open() || e == opening.entry || !assignment_->rules[e].has_limit()) && limits_.allow(e, o);
    };
    const auto is_clear = [&](EntryId e) { return is_allowed(e) && !drawn_.is_near(e, opening.hex, o); };

    const EntryId earliest = earliest_[o];
    if (earliest == kNoEntry || is_clear(earliest)) return {earliest, Cause::earliest};
    if (const EntryId clear = race.winner(opening.key, is_clear); clear != kNoEntry) {
      return {clear, is_allowed(earliest) ? Cause::earlier_rows_near : Cause::earlier_rows_at_limit};
    }
    const auto distance = [&](EntryId e) { return is_allowed(e) ? drawn_.distance(e, opening.hex, o) : -1; };
    int farthest = 0;
    for (const stocking::Fit& fit : race.entries()) farthest = std::max(farthest, distance(fit.entry));
    return {race.winner(opening.key, [&](EntryId e) { return distance(e) == farthest; }), Cause::farthest_twin};
  }

  /// Replaces a drawn entry that has a typed twin nearby. Entries with limits are left out of it, and nothing leaves
  /// `drawn_`, so that pinning the replacement changes no other opening.
  void make_way(OpeningId o) {
    Opening& opening = assignment_->openings[o];
    const auto is_unlimited = [&](EntryId e) { return !assignment_->rules[e].has_limit(); };
    if (opening.cause == Cause::pinned || opening.entry == kNoEntry || !is_unlimited(opening.entry)) return;
    if (!typed_.is_near(opening.entry, opening.hex, o)) return;
    const EntryId other = races_[opening.pool].winner(
        opening.key, [&](EntryId e) { return is_unlimited(e) && !drawn_.is_near(e, opening.hex, o); });
    if (other == kNoEntry) return;
    opening.entry = other;
    opening.cause = Cause::earlier_rows_near;
    drawn_.add(other, opening.hex, o);
  }

  std::span<const Race> races_;
  Assignment* assignment_;
  std::vector<EntryId> earliest_;  ///< For each opening, the winner among all its entries.
  Limits limits_;
  stocking::Twins drawn_;
  stocking::Twins typed_;  ///< The pins that differ from what their openings drew.
};

}  // namespace

void draw_with_spacing(std::span<const Race> races, int spacing, Assignment& assignment) {
  SpacedDraw(races, spacing, assignment).run();
}

}  // namespace hexstock::stages::hexfill
