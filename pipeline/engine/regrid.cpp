#include "engine/regrid.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "engine/hex_identity.hpp"

namespace hexstock::engine {
namespace {

/// A map with no place on Earth may be given another scale, and is still the same map.
bool is_rescaled(const Grid& from, const Grid& to) {
  const Lattice& a = from.lattice();
  const Lattice& b = to.lattice();
  const Point shift = (a.origin * (1 / a.size)) - (b.origin * (1 / b.size));
  return from.crs().is_local() && to.crs().is_local() && std::abs(shift.x) + std::abs(shift.y) < 0.01;
}

bool stays_in_place(const Grid& from, HexIndex h, const Grid& to) {
  if (from.is_adopted() && to.is_adopted()) return true;
  if (from.lattice().orientation != to.lattice().orientation) return false;
  return is_rescaled(from, to) || to.lattice().hex_at(from.centre(h)) == from.hex(h);
}

std::set<HexIndex> hexes_with_work(const Survey& survey) {
  const Grid& grid = survey.written.grid;
  std::set<HexIndex> hexes;
  for (const auto& [h, kept] : survey.hexes.kept) hexes.insert(h);
  for (const auto& [key, count] : survey.pins.rerolls) hexes.insert(grid.find(key));
  for (const Sheet& sheet : survey.layers) {
    if (!sheet.is_owned_by_hexes()) continue;
    for (const auto& [row, kept] : sheet.kept) hexes.insert(grid.find(sheet.ledger.owners[row]));
  }
  std::erase_if(hexes, [&](HexIndex h) { return h == kNoHex || survey.hexes.fids[h] == kNoFid; });
  return hexes;
}

void renumber(const Layer& layer, KeptRow& row, int old_rows, int new_rows) {
  for (std::size_t c = 0; c < row.cells.size(); ++c) {
    const auto id = layer.columns[c].type == ColumnType::hex_id ? to_integer(row.cells[c]) : std::nullopt;
    if (!id || *id < 1 || *id > INT32_MAX) continue;
    const std::int64_t place = (*id - 1) % old_rows;
    row.cells[c] = place < new_rows ? Cell{((*id - 1) / old_rows * new_rows) + place + 1} : Cell{};
    row.followed.insert(c);
  }
}

}  // namespace

void refuse_lost_work(const Survey& survey, const Grid& grid) {
  constexpr std::size_t kMostNamed = 10;
  const Grid& written = survey.written.grid;
  std::vector<std::string> lost;
  for (const HexIndex h : hexes_with_work(survey)) {
    if (same_hex(written, h, grid) == kNoHex || !stays_in_place(written, h, grid)) lost.push_back(written.label(h));
  }
  if (lost.empty()) return;
  const std::size_t count = lost.size();
  lost.resize(std::min(count, kMostNamed));
  throw Error(
      fmt::format("the new grid would drop or move {} with your edits, notes, locks or rerolls: {}{}. Undo the grid "
                  "change, write a new world with --output, or first unlock and reset those hexes and clear "
                  "your own columns in them.",
                  counted(static_cast<std::int64_t>(count), "hex", "hexes"), join(lost, ", "),
                  count > kMostNamed ? fmt::format(" and {} more", count - kMostNamed) : ""));
}

void follow_renumbering(Survey& survey, const Grid& grid) {
  const int old_rows = survey.written.grid.lattice().rows;
  const int new_rows = grid.lattice().rows;
  if (old_rows == 0 || old_rows == new_rows || grid.is_adopted() || survey.written.grid.is_adopted()) return;
  const auto renumber_sheet = [&](Sheet& sheet) {
    for (auto& [row, kept] : sheet.kept) renumber(sheet.layer, kept, old_rows, new_rows);
    for (KeptRow& added : sheet.added) renumber(sheet.layer, added, old_rows, new_rows);
  };
  renumber_sheet(survey.hexes);
  std::ranges::for_each(survey.layers, renumber_sheet);
}

}  // namespace hexstock::engine
