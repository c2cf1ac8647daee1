#include "engine/ledger.hpp"

#include <algorithm>

#include "core/codec.hpp"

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

}  // namespace

bool has_ledger(const Store& store, const std::string& layer) { return store.has(prefix_of(layer)); }

std::optional<Ledger> load_ledger(const Store& store, const std::string& layer) {
  const auto bytes = store.get(prefix_of(layer));
  if (!bytes) return std::nullopt;
  auto heading = decode<Heading>(*bytes);
  Ledger ledger{.keys = std::move(heading.keys), .owners = std::move(heading.owners)};
  for (const std::string& column : heading.columns) {
    const auto marks = store.get(prefix_of(layer) + column);
    ledger.marks[column] = marks ? decode<std::vector<Mark>>(*marks) : std::vector<Mark>{};
  }
  return ledger;
}

void save_ledger(Store& store, const std::string& layer, const Ledger& ledger, const std::set<std::string>& changed) {
  Heading heading{.keys = ledger.keys, .owners = ledger.owners};
  for (const auto& [column, marks] : ledger.marks) {
    heading.columns.push_back(column);
    if (!changed.contains(column)) continue;
    const bool is_all_null = std::ranges::all_of(marks, [](Mark mark) { return mark == kNullMark; });
    store.put(prefix_of(layer) + column, is_all_null ? encode(std::vector<Mark>{}) : encode(marks));
  }
  store.put(prefix_of(layer), encode(heading));
}

void erase_ledger(Store& store, const std::string& layer) { store.erase_starting_with(prefix_of(layer)); }

std::optional<WrittenGrid> load_written_grid(const Store& store) {
  const auto bytes = store.get(kWrittenGrid);
  return bytes ? std::optional(decode<WrittenGrid>(*bytes)) : std::nullopt;
}

void save_written_grid(Store& store, const WrittenGrid& written) { store.put(kWrittenGrid, encode(written)); }

}  // namespace hexstock::engine
