#include <algorithm>

#include "stages/terrain/rolling.hpp"

namespace hexstock::stages::terrain {
namespace {

using Around = std::array<HexIndex, kSides>;

enum class Voters : std::uint8_t { all, land };

class GroundRules {
 public:
  GroundRules(Sheet& sheet, const Rulebook& book, const Schedule& schedule, Ties ties)
      : sheet_(&sheet), book_(&book), schedule_(&schedule), ties_(ties), finished_(sheet.kind.size()) {}

  void visit(HexIndex h) {
    if (!is_empty(h)) return;
    const int stride = schedule_->stride(h);
    const Result& result = roll(table_for(h, stride, Voters::all), schedule_->dice_at(h).with(kFirstRoll));
    if (result.outcome == Outcome::coastline) {
      make_coastline(h, stride);
    } else if (result.outcome == Outcome::shoreline) {
      make_shoreline(h, stride);
    } else {
      finish(h, result.kind, h);
    }
  }

 private:
  [[nodiscard]] bool is_empty(HexIndex h) const { return h != kNoHex && sheet_->kind[h] == kNoTerrain; }
  [[nodiscard]] bool is_finished(HexIndex h) const { return h != kNoHex && sheet_->kind[h] != kNoTerrain; }
  [[nodiscard]] bool is_land(TerrainId kind) const { return book_->kinds[kind].ground != Ground::ocean; }

  void finish(HexIndex h, TerrainId kind, HexIndex in_turn_of) {
    sheet_->kind[h] = kind;
    finished_[h] = schedule_->turn(in_turn_of);
  }

  /// A1, which at two scales counts as the parent's type.
  [[nodiscard]] Code random_code(HexIndex h, Voters voters) const {
    if (sheet_->parent.empty() || (voters == Voters::land && !is_land(sheet_->parent[h]))) return kRandomCode;
    return book_->kinds[sheet_->parent[h]].code;
  }

  [[nodiscard]] const RollTable& table_for(HexIndex h, int stride, Voters voters) const {
    std::array<int, kLastCode + 1> votes{};
    for (const HexIndex n : schedule_->around(h, stride)) {
      if (!is_finished(n) || (voters == Voters::land && !is_land(sheet_->kind[n]))) continue;
      const Code code = book_->kinds[sheet_->kind[n]].code;
      ++votes[code == kRandomCode ? random_code(h, voters) : code];
    }
    const int most = std::ranges::max(votes);
    if (most == 0) return book_->tables[random_code(h, voters)];
    const auto tied = static_cast<std::uint32_t>(std::ranges::count(votes, most));
    std::uint32_t skip = ties_ == Ties::hashed ? schedule_->dice_at(h).with(kTieRoll).below(tied) : 0;
    Code code = kRandomCode;
    while (votes[code] != most || skip-- > 0) ++code;
    return book_->tables[code];
  }

  [[nodiscard]] TerrainId reroll(HexIndex h, int stride) const {
    return roll_land(table_for(h, stride, Voters::land), schedule_->dice_at(h).with(kSecondRoll)).kind;
  }

  /// The side of the neighbour that was finished last, or one that the dice pick.
  [[nodiscard]] int came_from(HexIndex h, const Around& around) const {
    const int first = static_cast<int>(schedule_->dice_at(h).with(kSideRoll).below(kSides));
    const auto recency = [&](int side) { return is_finished(around[side]) ? finished_[around[side]] + 1 : 0; };
    int latest = first;
    for (int turn = 1; turn < kSides; ++turn) {
      if (recency((first + turn) % kSides) > recency(latest)) latest = (first + turn) % kSides;
    }
    return latest;
  }

  /// The empty neighbours' sides, from the farthest from the hex that we came from to the nearest.
  [[nodiscard]] std::vector<int> empty_sides(HexIndex h, const Around& around) const {
    const int from = came_from(h, around);
    const int way = schedule_->dice_at(h).with(kSideRoll).bits() % 2 == 0 ? 1 : -1;
    std::vector<int> sides;
    for (const int turns : {3, 2, 4, 1, 5, 0}) {
      const int side = (from + (way * turns) + kSides) % kSides;
      if (is_empty(around[side])) sides.push_back(side);
    }
    return sides;
  }

  void make_coastline(HexIndex h, int stride) {
    const Around around = schedule_->around(h, stride);
    std::vector<int> sides = empty_sides(h, around);
    sides.resize(std::min<std::size_t>(sides.size(), 2));
    for (const int side : sides) finish(around[side], book_->ocean, h);
    finish(h, reroll(h, stride), h);
  }

  void make_shoreline(HexIndex h, int stride) {
    const Around around = schedule_->around(h, stride);
    std::vector<HexIndex> shore{h};
    for (const int side : two_apart(empty_sides(h, around))) shore.push_back(around[side]);
    // All are rolled before any is finished, so that they ignore each other.
    std::array<TerrainId, 3> kinds{};
    std::ranges::transform(shore, kinds.begin(), [&](HexIndex hex) { return reroll(hex, stride); });
    for (std::size_t i = 0; i < shore.size(); ++i) finish(shore[i], kinds[i], h);
  }

  /// The first two that do not touch, or failing that the first.
  static std::vector<int> two_apart(std::vector<int> sides) {
    for (const int first : sides) {
      for (const int second : sides) {
        if (const int gap = std::abs(first - second); gap > 1 && gap < kSides - 1) return {first, second};
      }
    }
    sides.resize(std::min<std::size_t>(sides.size(), 1));
    return sides;
  }

  Sheet* sheet_;
  const Rulebook* book_;
  const Schedule* schedule_;
  Ties ties_;
  PerHex<std::uint32_t> finished_;  ///< In which turn. 0 for a preset.
};

}  // namespace

void roll_ground_rules(Sheet& sheet, const Rulebook& book, const Schedule& schedule, Ties ties) {
  GroundRules rules(sheet, book, schedule, ties);
  schedule.run([&](HexIndex h) { rules.visit(h); });
}

}  // namespace hexstock::stages::terrain
