#include "engine/ledger.hpp"

#include <fmt/core.h>

#include "core/codec.hpp"
#include "core/error.hpp"

namespace hexstock::engine {
namespace {

constexpr const char* kWrittenGrid = "ledger/grid";

struct Heading {
  std::vector<std::string> keys;
  std::vector<std::string> owners;
  std::vector<std::string> columns;

  void serialise(auto& io) { io(keys, owners, columns); }
};

std::string prefix_of(const std::string& layer) { return "ledger/" + layer + '/'; }

/// To go on would be to take generated cells for edits, or edits for generated cells.
[[noreturn]] void refuse_damaged(const std::string& name) {
  throw Error(
      fmt::format("the output's record of what it held is damaged ({} in hexstock_state), so it was left alone. "
                  "Restore a copy, or name it in grid.from and choose another output.",
                  name));
}

template <class T>
std::optional<T> load_record(const Store& store, const std::string& name) {
  const auto bytes = store.get(name);
  try {
    return bytes ? std::optional(decode<T>(*bytes)) : std::nullopt;
  } catch (const std::logic_error&) {
    refuse_damaged(name);
  }
}

}  // namespace

bool has_ledger(const Store& store, const std::string& layer) { return store.has(prefix_of(layer)); }

std::optional<Ledger> load_ledger(const Store& store, const std::string& layer, const Grid& grid) {
  const bool is_hexes = layer == kHexesLayer;
  auto heading = load_record<Heading>(store, prefix_of(layer));
  if (!heading && is_hexes && !store.columns(layer).empty()) refuse_damaged(prefix_of(layer));
  if (!heading) return std::nullopt;
  if (heading->owners.size() != heading->keys.size()) refuse_damaged(prefix_of(layer));
  const std::size_t rows = is_hexes ? grid.size() : heading->keys.size();
  Ledger ledger{.keys = std::move(heading->keys), .owners = std::move(heading->owners)};
  for (const std::string& column : heading->columns) {
    std::vector<Mark> marks = load_marks(store, layer, column);
    if (!marks.empty() && marks.size() != rows) refuse_damaged(prefix_of(layer) + column);
    ledger.marks[column] = std::move(marks);
  }
  return ledger;
}

std::vector<Mark> load_marks(const Store& store, const std::string& layer, const std::string& column) {
  return load_record<std::vector<Mark>>(store, prefix_of(layer) + column).value_or(std::vector<Mark>{});
}

void save_ledger(Store& store, const std::string& layer, const Ledger& ledger, const std::set<std::string>& changed) {
  Heading heading{.keys = ledger.keys, .owners = ledger.owners};
  for (const auto& [column, marks] : ledger.marks) heading.columns.push_back(column);
  for (const std::string& column : changed) {
    const auto marks = ledger.marks.find(column);
    const bool is_empty = marks == ledger.marks.end() || is_all_null(marks->second);
    store.put(prefix_of(layer) + column, is_empty ? encode(std::vector<Mark>{}) : encode(marks->second));
  }
  store.put(prefix_of(layer), encode(heading));
}

void erase_ledger(Store& store, const std::string& layer) { store.erase_starting_with(prefix_of(layer)); }

std::optional<WrittenGrid> load_written_grid(const Store& store) {
  return load_record<WrittenGrid>(store, kWrittenGrid);
}

void save_written_grid(Store& store, const WrittenGrid& written) { store.put(kWrittenGrid, encode(written)); }

}  // namespace hexstock::engine
