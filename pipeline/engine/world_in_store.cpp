#include "engine/world_in_store.hpp"

#include <map>

#include "engine/ledger.hpp"
#include "engine/missing_in_r.hpp"
#include "engine/schema.hpp"

namespace hexstock::engine {

bool WorldInStore::has_layer(const std::string& name) const {
  return has_ledger(*store_, name) && !store_->columns(name).empty();
}

Records WorldInStore::read(const std::string& layer) const {
  if (!has_layer(layer)) return {};
  Records records{.columns = store_->columns(layer)};
  std::map<std::size_t, bool> has_codes;
  const auto is_missing = [&](const CellView& cell, std::size_t column) {
    if (cell != CellView{kMissingInR}) return is_missing_integer(cell);
    if (!has_codes.contains(column))
      has_codes[column] = has_real_na(load_marks(*store_, layer, records.columns[column]));
    return !has_codes[column];
  };
  store_->scan(layer, records.columns, layer != kHexesLayer, [&](ScannedRow& scanned) {
    Row& row = records.rows.emplace_back(Row{.geometry = std::move(scanned.geometry)});
    row.cells.resize(scanned.cells.size());
    for (std::size_t c = 0; c < row.cells.size(); ++c) {
      if (!is_missing(scanned.cells[c], c)) row.cells[c] = to_cell(scanned.cells[c]);
    }
    if (layer != kHexesLayer) row.key = to_text(records.cell(row, kRowKey));
  });
  return records;
}

std::optional<std::string> WorldInStore::value_bytes(const std::string& name) const {
  if (cache_.stages.empty()) {
    if (!remade_) remade_ = remake_(*store_);
    return remade_->contains(name) ? std::optional(remade_->at(name)) : std::nullopt;
  }
  const auto maker = cache_.makers.find(name);
  return maker == cache_.makers.end() ? std::nullopt : std::optional(load_value(*store_, maker->second, name));
}

}  // namespace hexstock::engine
