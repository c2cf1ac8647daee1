#pragma once

#include <string>
#include <string_view>

#include "core/names.hpp"
#include "publish/key/key.hpp"
#include "publish/look/markup.hpp"

namespace hexstock::publish {

/// One row of a layer, read by column name.
class Record {
 public:
  Record(const Records& records, const Row& row) : records_(&records), row_(&row) {}

  [[nodiscard]] const Row& row() const { return *row_; }
  [[nodiscard]] std::string text(std::string_view column) const { return printable(trim(to_text(cell(column)))); }
  /// Like `text`, on one line.
  [[nodiscard]] std::string name(std::string_view column) const { return join(split(text(column), '\n'), " "); }
  [[nodiscard]] std::optional<std::int64_t> integer(std::string_view column) const { return to_integer(cell(column)); }
  [[nodiscard]] std::optional<double> number(std::string_view column) const { return to_number(cell(column)); }
  [[nodiscard]] HexIndex hex(const Grid& grid, std::string_view column) const {
    const auto id = integer(column);
    return id ? grid.index_of_id(*id) : kNoHex;
  }

  /// Leaves out an empty cell.
  void add_fact(std::vector<Fact>& facts, const char* label, std::string_view column) const {
    if (std::string value = name(column); !value.empty()) facts.push_back({label, std::move(value)});
  }

 private:
  [[nodiscard]] const Cell& cell(std::string_view column) const { return records_->cell(*row_, column); }

  const Records* records_;
  const Row* row_;
};

void for_each_record(const StoredWorld& world, const std::string& layer, auto&& visit) {
  const Records records = world.read(layer);
  for (const Row& row : records.rows) visit(Record(records, row));
}

// The steps of `read_key`, in order.
void read_hexes(const StoredWorld& world, WorldKey& key);
void read_places(const StoredWorld& world, WorldKey& key);
void withhold_secrets(WorldKey& key, const std::map<HexIndex, Retelling>& clues);
void withhold_texts(WorldKey& key);
void keep_region(WorldKey& key, const std::string& name);

}  // namespace hexstock::publish
