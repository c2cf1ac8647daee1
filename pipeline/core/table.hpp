#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/error.hpp"

namespace hexstock {

struct RawRow {
  int line = 0;
  std::vector<std::string> cells;
  std::size_t width = 0;  ///< How many cells it was saved with, when empty ones at its end were left out.
};

/// A spreadsheet's cells as they were saved: titles, notes and empty rows included.
struct RawTable {
  std::string file;
  std::vector<RawRow> rows;
  bool is_workbook = false;  ///< XLSX or ODS, where a cell shown as 50% holds 0.5.
  char separator = ',';
  std::vector<std::string> sheets;  ///< All of the workbook's.
};

struct TableColumn {
  std::string name;
  std::vector<std::string> aliases;
  bool required = false;
};

class Table;

/// One row under the header. A blank cell gives nothing. So does a bad one, which is also recorded as a fault.
class TableRow {
 public:
  TableRow(const Table& table, RawRow raw) : table_(&table), raw_(std::move(raw)) {}

  [[nodiscard]] Location where() const;
  void fault(std::string_view message) const;

  /// Trimmed. `column` is a declared name, or one of the table's other columns.
  [[nodiscard]] const std::string& text(std::string_view column) const;
  [[nodiscard]] std::optional<double> number(std::string_view column, double least = 0, double most = 1e15) const;
  [[nodiscard]] std::optional<int> integer(std::string_view column, int least = 0, int most = 2'000'000'000) const;
  /// A relative likelihood: a number of 0 or more, with or without a % sign.
  [[nodiscard]] std::optional<double> weight(std::string_view column) const;
  [[nodiscard]] std::optional<double> chance(std::string_view column) const;
  [[nodiscard]] std::optional<bool> boolean(std::string_view column) const;
  /// Like `weight`, for a piece of a cell. `what` names the piece in a message.
  [[nodiscard]] std::optional<double> weight_in(std::string_view piece, std::string_view what) const;

 private:
  /// The text with a decimal point and no thousands separator. Nothing when it is blank, or ambiguous: a fault.
  [[nodiscard]] std::optional<std::string> numeral(std::string_view piece, std::string_view what, bool whole) const;

  const Table* table_;
  RawRow raw_;
};

/// A table read by column name. Finds the header, whatever stands above it and however it is spelled.
class Table {
 public:
  /// Throws Error when there is no usable header. Faults in rows go to `faults`, which must outlive the table.
  Table(RawTable raw, const std::vector<TableColumn>& columns, Faults& faults);
  Table(const Table&) = delete;
  Table& operator=(const Table&) = delete;

  [[nodiscard]] const std::vector<TableRow>& rows() const { return rows_; }
  [[nodiscard]] bool has(std::string_view column) const;
  /// The headers that match no declared column, as they are spelled.
  [[nodiscard]] const std::vector<std::string>& other_columns() const { return other_columns_; }
  [[nodiscard]] const Location& header() const { return header_; }
  [[nodiscard]] bool is_workbook() const { return is_workbook_; }

  /// The one warning about ignored columns, or nothing when there are none.
  [[nodiscard]] std::optional<std::string> warning_about(const std::vector<std::string>& ignored) const;

 private:
  friend TableRow;
  void read_header(const RawRow& row, const std::vector<TableColumn>& columns);
  void add_row(RawRow row, const std::vector<TableColumn>& columns);

  Faults* faults_;
  Location header_;
  bool is_workbook_;
  char separator_;
  char decimal_mark_ = 0;  ///< '.' or ',' when the table's numbers show which it uses.
  std::vector<std::string> header_cells_;
  std::map<std::string, std::size_t, std::less<>> positions_;
  std::vector<std::string> other_columns_;
  std::vector<TableRow> rows_;
};

}  // namespace hexstock
