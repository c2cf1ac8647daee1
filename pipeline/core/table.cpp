#include "core/table.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <set>

#include "core/names.hpp"
#include "core/numerals.hpp"

namespace hexstock {
namespace {

/// Dots and hyphens do not count either, since R's read.csv makes Key.prompt of "Key prompt". It makes X of a % too.
std::string header_form(std::string_view header) {
  std::string form = fold_header(header);
  std::erase_if(form, [](char c) { return c == '.' || c == '-'; });
  if (form.starts_with('%')) form.front() = 'x';
  return form;
}

/// The declared columns by each of their spellings.
class Spellings {
 public:
  /// An alias that two columns share goes to the second when `header` has the first under its own name.
  explicit Spellings(const std::vector<TableColumn>& columns, const std::vector<std::string>& header = {}) {
    for (const TableColumn& column : columns) columns_.emplace(header_form(column.name), &column);
    std::set<const TableColumn*> named;
    for (const std::string& cell : header) named.insert(find(cell));
    for (const bool is_named : {false, true}) {
      for (const TableColumn& column : columns) {
        if (named.contains(&column) != is_named) continue;
        for (const std::string& alias : column.aliases) columns_.emplace(header_form(alias), &column);
      }
    }
  }

  [[nodiscard]] const TableColumn* find(std::string_view header) const {
    constexpr std::size_t kLongestHeader = 200;
    const auto found = header.size() > kLongestHeader ? columns_.end() : columns_.find(header_form(header));
    return found == columns_.end() ? nullptr : found->second;
  }

 private:
  std::map<std::string, const TableColumn*> columns_;
};

/// The first of the top rows that names the most columns.
std::size_t find_header(const RawTable& raw, const std::vector<TableColumn>& columns) {
  constexpr std::size_t kRowsSearched = 100;
  const Spellings spellings(columns);
  std::size_t best = 0;
  std::ptrdiff_t most = 0;
  for (std::size_t r = 0; r < std::min(raw.rows.size(), kRowsSearched); ++r) {
    const auto named =
        std::ranges::count_if(raw.rows[r].cells, [&](const auto& cell) { return spellings.find(cell) != nullptr; });
    if (named > most) {
      most = named;
      best = r;
    }
  }
  if (most > 0) return best;
  std::vector<std::string> names;
  names.reserve(columns.size());
  for (const TableColumn& column : columns) names.push_back(column.name);
  std::string message =
      fmt::format("no row looks like a header. Add one that names the columns: {}.", join(names, ", "));
  if (raw.sheets.size() > 1) {
    message += fmt::format(" Or choose one of the sheets ({}), as in \"{}#{}\".", join(raw.sheets, ", "), raw.file,
                           raw.sheets.back());
  }
  throw Error({raw.file}, message);
}

/// The one decimal mark that the rows show, or 0 when they show none or both.
char decimal_mark_in(const std::vector<RawRow>& rows, std::size_t header) {
  std::set<char> marks;
  for (std::size_t r = header + 1; r < rows.size(); ++r) {
    for (const std::string& cell : rows[r].cells) {
      if (const char mark = cell.size() > 1 ? decimal_mark_of(cell) : '\0'; mark != '\0') marks.insert(mark);
    }
  }
  return marks.size() == 1 ? *marks.begin() : '\0';
}

bool is_formula_error(std::string_view cell) {
  constexpr std::array<std::string_view, 16> kErrors = {
      "#REF!",   "#N/A",   "#DIV/0!", "#VALUE!", "#NAME?", "#NUM!",    "#NULL!",   "#SPILL!",
      "#ERROR!", "#CALC!", "#BEZUG!", "#WERT!",  "#NV",    "#VALEUR!", "#NOMBRE?", "#NOM?"};
  if (cell.starts_with('#')) return std::ranges::find(kErrors, cell) != kErrors.end();
  return cell.starts_with("Err:5") && cell.size() == 7;
}

/// Whether the row is empty, or only a remark that starts with a # and a space.
bool is_blank(const RawRow& row) {
  const auto filled = std::ranges::find_if_not(row.cells, &std::string::empty);
  return filled == row.cells.end() || filled->starts_with("# ");
}

void check_cell(const TableRow& row, const TableColumn& column) {
  const std::string& cell = row.text(column.name);
  if (column.required && cell.empty()) {
    row.fault(fmt::format("the {} cell is empty. Fill it in, or delete the row.", in_quotes(column.name)));
  } else if (is_formula_error(cell)) {
    row.fault(
        fmt::format("{} holds the formula error {}. Mend the formula, save the file from a spreadsheet that calculates "
                    "it, or type the value.",
                    column.name, in_quotes(cell)));
  }
}

}  // namespace

Table::Table(RawTable raw, const std::vector<TableColumn>& columns, Faults& faults)
    : faults_(&faults), is_workbook_(raw.is_workbook), separator_(raw.separator) {
  for (RawRow& row : raw.rows) {
    for (std::string& cell : row.cells) {
      if (const std::string_view trimmed = trim(cell); trimmed.size() < cell.size()) cell = std::string(trimmed);
    }
  }
  const std::size_t header = find_header(raw, columns);
  header_ = {raw.file, raw.rows[header].line};
  read_header(raw.rows[header], columns);
  decimal_mark_ = decimal_mark_in(raw.rows, header);
  for (std::size_t r = header + 1; r < raw.rows.size(); ++r) {
    if (!is_blank(raw.rows[r])) add_row(std::move(raw.rows[r]), columns);
  }
}

void Table::read_header(const RawRow& row, const std::vector<TableColumn>& columns) {
  const Spellings spellings(columns, row.cells);
  std::map<std::string, std::string> seen;
  header_cells_ = row.cells;
  header_cells_.resize(std::max(row.cells.size(), row.width));
  for (std::size_t c = 0; c < row.cells.size(); ++c) {
    const std::string& cell = row.cells[c];
    if (cell.empty()) continue;
    const TableColumn* column = spellings.find(cell);
    const std::string& name = column != nullptr ? column->name : cell;
    if (const auto [earlier, is_new] = seen.emplace(fold_header(name), cell); !is_new) {
      throw Error(header_, fmt::format("the column {} appears twice, as {} and as {}. Remove or rename one.",
                                       in_quotes(name), in_quotes(earlier->second), in_quotes(cell)));
    }
    positions_.emplace(name, c);
    if (column == nullptr) other_columns_.push_back(name);
  }
  Faults missing;
  for (const TableColumn& column : columns) {
    if (!column.required || has(column.name)) continue;
    missing.add(
        header_,
        fmt::format("the header has no {} column. Add one{}.", in_quotes(column.name),
                    other_columns_.empty() ? "" : ", or rename one of: " + shorten(join(other_columns_, ", "), 120)));
  }
  missing.throw_if_any();
}

void Table::add_row(RawRow row, const std::vector<TableColumn>& columns) {
  const auto fault = [&](std::string_view message) { faults_->add({header_.file, row.line}, message); };
  while (row.cells.back().empty()) row.cells.pop_back();
  if (!is_workbook_ && row.cells.size() > header_cells_.size()) {
    fault(
        fmt::format("{} lies beyond the header's last column. Put double quotes around any cell that holds a '{}', "
                    "or name the column.",
                    in_quotes(row.cells.back()), separator_));
    return;
  }
  if (row.cells.size() > 1 && std::ranges::mismatch(row.cells, header_cells_).in1 == row.cells.end()) {
    fault(fmt::format("this row repeats the header of line {}. Delete it.", header_.line));
    return;
  }
  // R writes NA for a blank.
  std::ranges::replace(row.cells, std::string_view("NA"), std::string_view());
  TableRow added(*this, std::move(row));
  const std::size_t faults_before = faults_->size();
  for (const TableColumn& column : columns) check_cell(added, column);
  if (faults_->size() == faults_before) rows_.push_back(std::move(added));
}

bool Table::has(std::string_view column) const { return positions_.contains(column); }

std::optional<std::string> Table::warning_about(const std::vector<std::string>& ignored) const {
  if (ignored.empty()) return std::nullopt;
  return fmt::format("{}: ignoring {}: {}", header_.file, counted(std::ssize(ignored), "column"),
                     shorten(join(ignored, ", "), 400));
}

}  // namespace hexstock
