#include "core/table.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/names.hpp"
#include "core/numbers.hpp"

namespace hexstock {
namespace {

const TableColumn* column_for(std::string_view header, const std::vector<TableColumn>& columns) {
  const std::string wanted = fold_header(header);
  const auto matches = [&](const std::string& name) { return fold_header(name) == wanted; };
  const auto found = std::ranges::find_if(columns, [&](const TableColumn& column) {
    return matches(column.name) || std::ranges::any_of(column.aliases, matches);
  });
  return found == columns.end() ? nullptr : &*found;
}

/// The first of the top rows that names the most columns.
std::size_t find_header(const RawTable& raw, const std::vector<TableColumn>& columns) {
  constexpr std::size_t kRowsSearched = 100;
  std::size_t best = raw.rows.size();
  std::ptrdiff_t most = 0;
  for (std::size_t r = 0; r < std::min(raw.rows.size(), kRowsSearched); ++r) {
    const auto named = std::ranges::count_if(raw.rows[r].cells,
                                             [&](const auto& cell) { return column_for(cell, columns) != nullptr; });
    if (named > most) {
      most = named;
      best = r;
    }
  }
  if (most > 0) return best;
  std::vector<std::string> names;
  names.reserve(columns.size());
  for (const TableColumn& column : columns) names.push_back(column.name);
  throw Error({raw.file},
              fmt::format("no row looks like a header. Add one that names the columns: {}.", join(names, ", ")));
}

template <class T>
std::optional<T> within(std::optional<T> value, T least, T most) {
  return value && *value >= least && *value <= most ? value : std::nullopt;
}

}  // namespace

Table::Table(RawTable raw, const std::vector<TableColumn>& columns, Faults& faults)
    : faults_(&faults), is_workbook_(raw.is_workbook) {
  const std::size_t header = find_header(raw, columns);
  header_ = {raw.file, raw.rows[header].line};
  read_header(raw.rows[header], columns);
  for (std::size_t r = header + 1; r < raw.rows.size(); ++r) add_row(std::move(raw.rows[r]), columns);
}

void Table::read_header(const RawRow& row, const std::vector<TableColumn>& columns) {
  for (const std::string& cell : row.cells) {
    const TableColumn* column = column_for(cell, columns);
    const std::string name = column != nullptr ? column->name : std::string(trim(cell));
    const auto same = [&](const std::string& earlier) { return fold_header(earlier) == fold_header(name); };
    if (!name.empty() && std::ranges::any_of(column_names_, same)) {
      throw Error(header_, fmt::format("the column {} appears twice. Remove or rename one.", in_quotes(name)));
    }
    column_names_.push_back(name);
    if (column == nullptr && !name.empty()) other_columns_.push_back(name);
  }
  for (const TableColumn& column : columns) {
    if (column.required && !has(column.name)) {
      throw Error(header_, fmt::format("the header has no {} column. Add one.", in_quotes(column.name)));
    }
  }
}

void Table::add_row(RawRow row, const std::vector<TableColumn>& columns) {
  for (std::string& cell : row.cells) cell = std::string(trim(cell));
  if (std::ranges::all_of(row.cells, &std::string::empty)) return;
  TableRow added(*this, std::move(row));
  for (const TableColumn& column : columns) {
    if (column.required && added.text(column.name).empty()) {
      added.fault(fmt::format("the {} cell is empty. Fill it in, or delete the row.", in_quotes(column.name)));
      return;
    }
  }
  rows_.push_back(std::move(added));
}

bool Table::has(std::string_view column) const {
  return std::ranges::find(column_names_, column) != column_names_.end();
}

std::optional<std::string> Table::warning_about(const std::vector<std::string>& ignored) const {
  if (ignored.empty()) return std::nullopt;
  return fmt::format("{}: ignoring {}: {}", header_.file, counted(std::ssize(ignored), "column"), join(ignored, ", "));
}

Location TableRow::where() const { return {table_->header_.file, raw_.line}; }

void TableRow::fault(std::string_view message) const { table_->faults_->add(where(), message); }

const std::string& TableRow::text(std::string_view column) const {
  static const std::string blank;
  const auto& names = table_->column_names_;
  const auto at = static_cast<std::size_t>(std::ranges::find(names, column) - names.begin());
  return at < names.size() && at < raw_.cells.size() ? raw_.cells[at] : blank;
}

template <class T>
std::optional<T> TableRow::checked(std::string_view column, std::optional<T> value, std::string_view wanted) const {
  if (!value && !text(column).empty()) fault(fmt::format("{} is {}. Use {}.", column, in_quotes(text(column)), wanted));
  return value;
}

std::optional<double> TableRow::number(std::string_view column, double least, double most) const {
  return checked(column, within(parse_number(text(column)), least, most),
                 fmt::format("a number from {} to {}", least, most));
}

std::optional<int> TableRow::integer(std::string_view column, int least, int most) const {
  const auto value = checked(column, within<std::int64_t>(parse_integer(text(column)), least, most),
                             fmt::format("a whole number from {} to {}", least, most));
  return value ? std::optional(static_cast<int>(*value)) : std::nullopt;
}

std::optional<double> TableRow::weight(std::string_view column) const {
  std::string_view digits = text(column);
  if (digits.ends_with('%')) digits.remove_suffix(1);
  return checked(column, within(parse_number(digits), 0.0, 1e15), "a number of 0 or more");
}

std::optional<double> TableRow::chance(std::string_view column) const {
  return checked(column, parse_chance(text(column)), "a chance such as 12%, 0.12 or 1 in 6");
}

std::optional<bool> TableRow::boolean(std::string_view column) const {
  return checked(column, parse_boolean(text(column)), "yes or no");
}

}  // namespace hexstock
