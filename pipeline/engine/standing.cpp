#include "engine/standing.hpp"

#include <algorithm>
#include <unordered_map>

namespace hexstock::engine {

std::vector<Cell> standing_cells(const Store& store, const Sheet& sheet, const std::string& column) {
  if (!sheet.has_ledger || !position_of(sheet.layer, column) || sheet.missing.contains(column)) return {};
  std::unordered_map<Fid, std::size_t> rows;
  for (std::size_t row = 0; row < sheet.fids.size(); ++row) {
    if (sheet.ledger.mark(column, row) != kNullMark) rows.emplace(sheet.fids[row], row);
  }
  // A text says nothing of the entry that was just typed beneath it.
  const std::vector<std::string>& beneath = sheet.layer.columns[position_of(sheet.layer, column).value()].holds;
  for (const auto& [row, edited] : sheet.fresh_edits) {
    const bool is_outdated = std::ranges::find_first_of(beneath, edited) != beneath.end();
    if (is_outdated && !edited.contains(column)) rows.erase(sheet.fids[row]);
  }
  std::vector<Cell> cells(sheet.fids.size());
  store.scan(sheet.layer.name, {column}, false, [&](const ScannedRow& scanned) {
    if (const auto row = rows.find(scanned.fid); row != rows.end()) cells[row->second] = to_cell(scanned.cells[0]);
  });
  return cells;
}

}  // namespace hexstock::engine
