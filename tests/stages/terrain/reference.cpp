#include "reference.hpp"

#include <algorithm>
#include <map>
#include <set>

namespace hexstock::stages::terrain::reference {
namespace {

/// Every result's clock, with no short cut.
Result earliest(const RollTable& table, Dice dice, bool land_only = false) {
  std::map<double, Result> by_clock;
  for (const Result& result : table) {
    if (!land_only || result.outcome == Outcome::land) by_clock[dice.with(result.key).clock(result.weight)] = result;
  }
  return by_clock.begin()->second;
}

struct Referee {
  void visit(HexIndex h) {
    if (sheet.kind[h] != kNoTerrain) return;
    stride = schedule->stride(h);
    turn = schedule->turn(h);
    const Result result = earliest(book->tables[vote(h, false)], schedule->dice_at(h).with(kFirstRoll));
    if (result.kind != kNoTerrain) {
      write(h, result.kind);
      return;
    }
    const std::vector<HexIndex> empty = empty_neighbours(h);
    std::map<HexIndex, TerrainId> rolled{{h, reroll(h)}};
    for (const HexIndex n : result.outcome == Outcome::coastline ? first_two(empty) : apart(empty)) {
      rolled[n] = result.outcome == Outcome::coastline ? book->ocean : reroll(n);
    }
    for (const auto& [hex, kind] : rolled) write(hex, kind);
  }

  void write(HexIndex h, TerrainId kind) {
    sheet.kind[h] = kind;
    written_in[h] = turn;
  }

  Code vote(HexIndex h, bool ignores_ocean) const {
    const auto counts = [&](TerrainId kind) { return !ignores_ocean || book->kinds[kind].ground != Ground::ocean; };
    const Code first = !sheet.parent.empty() && counts(sheet.parent[h]) ? book->kinds[sheet.parent[h]].code : 1;
    std::multiset<Code> votes;
    for (const HexIndex n : schedule->around(h, stride)) {
      if (n == kNoHex || sheet.kind[n] == kNoTerrain || !counts(sheet.kind[n])) continue;
      const Code code = book->kinds[sheet.kind[n]].code;
      votes.insert(code == 1 ? first : code);
    }
    if (votes.empty()) return first;
    std::map<std::size_t, std::vector<Code>> by_votes;
    for (Code code = 1; code <= kLastCode; ++code) by_votes[votes.count(code)].push_back(code);
    const std::vector<Code>& tied = by_votes.rbegin()->second;
    return tied[ties == Ties::lowest ? 0 : schedule->dice_at(h).with(kTieRoll).below(tied.size())];
  }

  TerrainId reroll(HexIndex h) const {
    return earliest(book->tables[vote(h, true)], schedule->dice_at(h).with(kSecondRoll), true).kind;
  }

  /// The farthest from the neighbour that was written last comes first.
  std::vector<HexIndex> empty_neighbours(HexIndex h) {
    const Dice dice = schedule->dice_at(h).with(kSideRoll);
    auto ring = schedule->around(h, stride);
    const auto is_empty = [&](HexIndex n) { return n != kNoHex && sheet.kind[n] == kNoTerrain; };
    const auto when = [&](HexIndex n) { return n == kNoHex || is_empty(n) ? -1 : std::int64_t{written_in[n]}; };
    std::ranges::rotate(ring, ring.begin() + dice.below(kSides));
    std::ranges::rotate(ring, std::ranges::max_element(ring, {}, when));
    if (dice.bits() % 2 == 1) std::reverse(ring.begin() + 1, ring.end());
    std::vector<HexIndex> empty;
    std::ranges::copy_if(std::array{ring[3], ring[2], ring[4], ring[1], ring[5], ring[0]}, std::back_inserter(empty),
                         is_empty);
    return empty;
  }

  static std::vector<HexIndex> first_two(std::vector<HexIndex> hexes) {
    while (hexes.size() > 2) hexes.pop_back();
    return hexes;
  }

  std::vector<HexIndex> apart(const std::vector<HexIndex>& hexes) const {
    for (const HexIndex a : hexes) {
      for (const HexIndex b : hexes) {
        if (a != b && std::ranges::count(schedule->around(a, stride), b) == 0) return {a, b};
      }
    }
    return hexes.empty() ? hexes : std::vector{hexes.front()};
  }

  Sheet sheet;
  const Rulebook* book;
  const Schedule* schedule;
  Ties ties;
  std::map<HexIndex, std::uint32_t> written_in;
  int stride = 1;
  std::uint32_t turn = 0;
};

}  // namespace

PerHex<TerrainId> ground_rules(Sheet sheet, const Rulebook& book, const Schedule& schedule,
                               const std::vector<HexIndex>& order, Ties ties) {
  Referee referee{std::move(sheet), &book, &schedule, ties};
  for (const HexIndex h : order) referee.visit(h);
  return referee.sheet.kind;
}

PerHex<TerrainId> transitions(Sheet sheet, const Rulebook& book, const Schedule& schedule,
                              const std::vector<HexIndex>& order) {
  for (const HexIndex h : order) {
    if (sheet.kind[h] != kNoTerrain) continue;
    std::vector<TerrainId> finished;
    for (const HexIndex n : schedule.around(h, schedule.stride(h))) {
      if (n != kNoHex && sheet.kind[n] != kNoTerrain) finished.push_back(sheet.kind[n]);
    }
    if (finished.empty()) finished.push_back(sheet.parent.at(h));
    const Dice dice = schedule.dice_at(h);
    const TerrainId picked = finished[dice.with(kSideRoll).below(finished.size())];
    sheet.kind[h] = earliest(book.tables[picked], dice.with(kFirstRoll)).kind;
  }
  return sheet.kind;
}

}  // namespace hexstock::stages::terrain::reference
