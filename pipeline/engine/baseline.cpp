#include "engine/baseline.hpp"

#include "engine/record.hpp"

namespace hexstock::engine {
namespace {

constexpr const char* kWrittenGrid = "ledger/grid";

template <class Text>
struct HeadingOf {
  std::vector<Text> keys;
  std::vector<Text> owners;
  std::vector<std::string> columns;

  void serialise(auto& io) { io(keys, owners, columns); }
};
using Heading = HeadingOf<std::string>;
/// Several times quicker to read.
using HeadingView = HeadingOf<std::string_view>;

std::string prefix_of(const std::string& layer) { return "ledger/" + layer + '/'; }

}  // namespace

Baseline::Baseline(const Store& store, std::string layer, const std::vector<std::string>& columns, std::size_t rows)
    : store_(&store), layer_(std::move(layer)), size_(rows), rows_(std::nullopt) {
  for (const std::string& column : columns) checksums_.emplace(column, std::nullopt);
}

std::optional<Baseline> Baseline::load(const Store& store, const std::string& layer, const Grid& grid) {
  const bool is_hexes = layer == kHexesLayer;
  const std::optional<std::string> bytes = store.get(prefix_of(layer));
  if (!bytes && is_hexes && !store.columns(layer).empty()) refuse_damaged(prefix_of(layer));
  if (!bytes) return std::nullopt;
  const auto heading = decode_record<HeadingView>(*bytes, prefix_of(layer));
  if (heading.owners.size() != heading.keys.size()) refuse_damaged(prefix_of(layer));
  return Baseline(store, layer, heading.columns, is_hexes ? grid.size() : heading.keys.size());
}

Baseline::Rows& Baseline::rows() const {
  if (rows_) return *rows_;
  auto heading = load_record<Heading>(*store_, prefix_of(layer_));
  if (!heading) refuse_damaged(prefix_of(layer_));
  return rows_.emplace(Rows{std::move(heading->keys), std::move(heading->owners)});
}

std::vector<Checksum> Baseline::load_column(const std::string& column) const {
  std::vector<Checksum> checksums = load_checksums(*store_, layer_, column);
  if (!checksums.empty() && checksums.size() != size_) refuse_damaged(prefix_of(layer_) + column);
  return checksums;
}

void Baseline::add_row(std::string key, std::string owner) {
  rows().keys.push_back(std::move(key));
  rows().owners.push_back(std::move(owner));
  ++size_;
}

std::vector<std::string> Baseline::columns() const {
  std::vector<std::string> names;
  names.reserve(checksums_.size());
  for (const auto& [column, all] : checksums_) names.push_back(column);
  return names;
}

const std::vector<Checksum>& Baseline::checksums(const std::string& column) const {
  static const std::vector<Checksum> all_null;
  const auto found = checksums_.find(column);
  if (found == checksums_.end()) return all_null;
  std::optional<std::vector<Checksum>>& all = found->second;
  return all ? *all : all.emplace(load_column(column));
}

std::vector<Checksum>& Baseline::open(const std::string& column) {
  auto& all = checksums_.try_emplace(column, std::in_place).first->second;
  return all ? *all : all.emplace(load_column(column));
}

bool has_baseline(const Store& store, const std::string& layer) { return store.has(prefix_of(layer)); }

std::vector<std::size_t> rows_owned_by(const Store& store, const std::string& layer,
                                       const std::set<std::string, std::less<>>& owners) {
  const std::string bytes = store.get(prefix_of(layer)).value_or("");
  const auto heading = decode_record<HeadingView>(bytes, prefix_of(layer));
  std::vector<std::size_t> rows;
  for (std::size_t row = 0; row < heading.owners.size(); ++row) {
    if (owners.contains(heading.owners[row])) rows.push_back(row);
  }
  return rows;
}

std::vector<Checksum> load_checksums(const Store& store, const std::string& layer, const std::string& column) {
  return load_record<std::vector<Checksum>>(store, prefix_of(layer) + column).value_or(std::vector<Checksum>{});
}

void save_baseline(Store& store, const std::string& layer, const Baseline& baseline,
                   const std::set<std::string>& changed) {
  for (const std::string& column : changed) {
    const std::vector<Checksum>& checksums = baseline.checksums(column);
    store.put(prefix_of(layer) + column, is_all_null(checksums) ? encode(std::vector<Checksum>{}) : encode(checksums));
  }
  store.put(prefix_of(layer), encode(Heading{baseline.keys(), baseline.owners(), baseline.columns()}));
}

void erase_baseline(Store& store, const std::string& layer) { store.erase_starting_with(prefix_of(layer)); }

std::optional<WrittenGrid> load_written_grid(const Store& store) {
  return load_record<WrittenGrid>(store, kWrittenGrid);
}

void save_written_grid(Store& store, const WrittenGrid& written) { store.put(kWrittenGrid, encode(written)); }

}  // namespace hexstock::engine
