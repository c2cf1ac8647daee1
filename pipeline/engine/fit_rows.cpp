#include "engine/fit_rows.hpp"

#include <algorithm>

#include "core/parallel.hpp"

namespace hexstock::engine {
namespace {

void require_distinct_keys(const std::string& layer, const std::vector<Row>& rows) {
  auto keys = parallel_map(rows.size(), [&](std::size_t r) { return std::pair(digest_of(rows[r].key), r); });
  std::ranges::sort(keys);
  const auto repeat = std::ranges::adjacent_find(keys, {}, &std::pair<Digest, std::size_t>::first);
  if (repeat != keys.end()) throw std::logic_error(layer + " repeats the row " + rows[repeat->second].key);
}

}  // namespace

std::vector<std::size_t> add_columns(const std::vector<Column>& more, LayerScan& layer) {
  std::vector<Column>& columns = layer.layer.columns;
  std::vector<std::size_t> positions;
  for (const Column& column : more) {
    const std::size_t position = positions.emplace_back(position_of(layer.layer, column.name).value_or(columns.size()));
    if (position == columns.size()) layer.missing.insert(columns.emplace_back(column).name);
    columns[position].type = column.type;
    columns[position].source = Column::Source::stage;
  }
  for (auto& [key, row] : layer.rows) {
    if (!row.now.empty()) row.now.resize(columns.size());
  }
  return positions;
}

void fit_rows(const LayerScan& layer, const std::vector<std::size_t>& more, std::vector<Row>& rows) {
  require_distinct_keys(layer.layer.name, rows);
  const std::vector<Column>& columns = layer.layer.columns;
  const std::size_t declared = position_of(layer.layer, layer.has_areas() ? kLocked : kRowKey).value();
  parallel_for(rows.size(), [&](std::size_t r) {
    std::vector<Cell>& given = rows[r].cells;
    if (given.size() != declared + more.size())
      throw std::logic_error("a row does not fit the layer " + layer.layer.name);
    std::vector<Cell> cells(columns.size());
    for (std::size_t c = 0; c < given.size(); ++c) {
      const std::size_t position = c < declared ? c : more[c - declared];
      cells[position] = conform(std::move(given[c]), columns[position].type);
    }
    given = std::move(cells);
  });
}

}  // namespace hexstock::engine
