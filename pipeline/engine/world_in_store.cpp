#include "engine/world_in_store.hpp"

#include <algorithm>

#include "engine/ledger.hpp"
#include "engine/schema.hpp"

namespace hexstock::engine {

bool WorldInStore::has_layer(const std::string& name) const {
  return has_ledger(*store_, name) && !store_->columns(name).empty();
}

Records WorldInStore::read(const std::string& layer) const {
  if (!has_layer(layer)) return {};
  Records records{.columns = store_->columns(layer)};
  store_->scan(layer, records.columns, layer != kHexesLayer, [&](ScannedRow& scanned) {
    Row& row = records.rows.emplace_back(Row{.geometry = std::move(scanned.geometry)});
    row.cells.resize(scanned.cells.size());
    std::ranges::transform(scanned.cells, row.cells.begin(), to_cell);
    if (layer != kHexesLayer) row.key = to_text(records.cell(row, kRowKey));
  });
  return records;
}

std::optional<std::string> WorldInStore::value_bytes(const std::string& name) const {
  if (cache_.stages.empty()) throw Error("another release of Hexstock wrote this world. Run it once with this one.");
  const auto maker = cache_.makers.find(name);
  return maker == cache_.makers.end() ? std::nullopt : std::optional(load_value(*store_, maker->second, name));
}

}  // namespace hexstock::engine
