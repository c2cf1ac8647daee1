#include <algorithm>

#include "core/names.hpp"
#include "stages/terrain/rolling.hpp"

namespace hexstock::stages::terrain {
namespace {

/// For a hex with nothing to go by: any land, all alike.
RollTable openings(const Rulebook& book) {
  const bool has_land = std::ranges::any_of(book.kinds, [](const Kind& kind) { return kind.ground != Ground::ocean; });
  RollTable table;
  for (std::size_t id = 0; id < book.kinds.size(); ++id) {
    const Kind& kind = book.kinds[id];
    if (!has_land || kind.ground != Ground::ocean)
      table.push_back({.kind = static_cast<TerrainId>(id), .key = digest_of(fold(kind.name)), .weight = 1});
  }
  return table;
}

}  // namespace

void roll_transitions(Sheet& sheet, const Rulebook& book, const Schedule& schedule) {
  const RollTable opening = openings(book);
  schedule.run([&](HexIndex h) {
    if (sheet.kind[h] != kNoTerrain) return;
    std::array<TerrainId, kSides> finished{};
    std::uint32_t count = 0;
    for (const HexIndex n : schedule.around(h, schedule.stride(h))) {
      if (n != kNoHex && sheet.kind[n] != kNoTerrain) finished[count++] = sheet.kind[n];
    }
    if (count == 0 && !sheet.parent.empty()) finished[count++] = sheet.parent[h];
    const Dice dice = schedule.dice_at(h);
    const RollTable& table = count == 0 ? opening : book.tables[finished[dice.with(kSideRoll).below(count)]];
    sheet.kind[h] = roll(table, dice.with(kFirstRoll)).kind;
  });
}

}  // namespace hexstock::stages::terrain
