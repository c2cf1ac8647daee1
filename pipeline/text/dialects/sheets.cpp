// The sheets of a spreadsheet and the tables of a Markdown file, whose cells are prompts in Hexstock's syntax.
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <set>

#include "core/context.hpp"
#include "core/headers.hpp"
#include "core/names.hpp"
#include "core/numbers.hpp"
#include "core/stray_rows.hpp"
#include "text/dialects/printed_table.hpp"
#include "world/terrain_words.hpp"

namespace hexstock::text {
namespace {

/// The headers of the column that holds the lines, the likeliest first.
constexpr auto kResultHeaders = std::to_array<std::string_view>(
    {"result", "results", "prompt", "text", "entry", "encounter", "encounters", "creature", "monster", "name"});
/// A prompt that gives nothing.
constexpr std::string_view kNothing = "[|]";

std::string name_of_sheet(const RawTable& sheet, const PromptFile& file) {
  constexpr auto kUnnamed =
      std::to_array<std::string_view>({"", "sheet", "tabelle", "feuil", "feuille", "hoja", "foglio", "blad"});
  const std::string bare = fold(sheet.name.substr(0, sheet.name.find_last_not_of("0123456789") + 1));
  if (sheet.name.empty() || (std::ranges::count(kUnnamed, bare) > 0 && &sheet == file.sheets.data())) {
    const std::string base = file.name.substr(file.name.find_last_of("/\\") + 1);
    return base.substr(0, base.rfind('.'));
  }
  const std::optional<DieHeader> with_die = parse_die_header(sheet.name);
  return with_die && with_die->die && !with_die->rest.empty() ? with_die->rest : sheet.name;
}

std::ptrdiff_t filled_cells(const RawRow& row) { return std::ssize(row.cells) - std::ranges::count(row.cells, ""); }

/// Drops the titles above the header, or makes up a header for a plain list.
void put_header_first(RawTable& sheet, const std::string& name) {
  if (std::exchange(sheet.starts_with_header, true)) return;
  std::vector<RawRow>& rows = sheet.rows;
  const auto is_wide = [](const RawRow& row) { return filled_cells(row) - std::ssize(row.merged) > 1; };
  const auto wide = std::ranges::find_if(rows, is_wide);
  const auto top = wide == rows.end() ? rows.begin() : wide;
  const auto first = std::ranges::find_if_not(top->cells, &std::string::empty);
  std::vector<std::string> header(first - top->cells.begin());
  if (wide == rows.end()) {
    if (same_name(*first, name) || std::ranges::count(kResultHeaders, header_form(*first)) > 0) return;
    // The rolls of a die table whose results are missing are no list.
    if (parse_die_header(*first) && !parse_rolls(rows.back().cells.back()).empty()) return;
    header.emplace_back("result");
  } else if (!parse_rolls(*first).empty()) {
    header.insert(header.end(), {"roll", "result"});
  } else if (filled_cells(*top) == 2 && parse_number(top->cells.back())) {
    header.insert(header.end(), {"result", "weight"});
  } else {
    // Only a header that is plainly one can have titles above it. Otherwise they may be lines with no comma.
    const bool is_known = find_header({.rows = {*top}}, {{"id", {"name", "text", "prompt"}}, {"weight"}}).has_value();
    if (is_known) rows.erase(rows.begin(), top);
    return;
  }
  rows.insert(rows.begin(), RawRow{.line = rows.front().line, .cells = std::move(header)});
}

class SheetReader {
 public:
  SheetReader(RawTable sheet, std::string name) : sheet_(std::move(sheet)), name_(std::move(name)) {
    put_header_first(sheet_, name_);
    std::vector<std::string>& header = sheet_.rows.front().cells;
    header.resize(std::max(header.size(), sheet_.rows.front().width));
    if (filled_cells(sheet_.rows.front()) == 1 && header.size() == 2 && header.back().empty()) header.back() = "result";
    for (const std::string_view known : kResultHeaders) {
      const auto found = std::ranges::find(header, known, header_form);
      if (found == header.end()) continue;
      result_ = *found;
      keep_dashes(found - header.begin());
      break;
    }
  }

  std::vector<PromptTable> read(Findings& findings) {
    std::vector<TableColumn> columns{{"weight"}};
    if (!result_.empty()) columns.push_back({result_});
    const Table table(sheet_, columns, findings.faults,
                      {.result = result_, .is_heading = [&](std::string_view header) { return holds_rolls(header); }});
    where_ = table.header();
    const bool is_one_list = !result_.empty() || table.other_columns().size() == 1;
    if (!table.matrix_headings().empty()) {
      for (const std::string& heading : table.matrix_headings()) add_column(table, result_, heading, heading, findings);
    } else if (is_one_list) {
      add_column(table, result_.empty() ? table.other_columns().front() : result_, "", "", findings);
    } else {
      for (const std::string& column : table.other_columns()) add_column(table, column, column, "", findings);
    }
    if (tables_.empty()) {
      findings.fault(where_, "the table has no column of results. Add one, with a header such as \"Result\".");
    } else if (tables_.front().name != name_) {
      // The sheet's own name rolls on the column of the hex's biome, or else on the first.
      std::string source = fmt::format("[{} [@biome] ?? [{}]]", name_, tables_.front().name);
      add_synonyms();
      add_alias(name_, std::move(source));
    }
    Context context;
    table.warn(context, result_.empty() ? std::vector<std::string>{} : table.other_columns());
    std::ranges::move(context.remarks.warnings, std::back_inserter(findings.warnings));
    return std::move(tables_);
  }

 private:
  void add_alias(std::string name, std::string source) {
    tables_.push_back({.name = std::move(name), .where = where_, .lines = {{std::move(source), 1, where_.line}}});
  }

  /// So that a column such as "Woods" serves the biome "forest".
  void add_synonyms() {
    std::map<std::string, std::string> synonyms;
    for (const PromptTable& table : tables_) {
      if (const TerrainMeaning* meaning = meaning_of_terrain(fold_header(table.name.substr(name_.size()))))
        synonyms.emplace(fold(fmt::format("{} {}", name_, meaning->biome)), table.name);
    }
    for (const PromptTable& table : tables_) synonyms.erase(fold(table.name));
    for (const auto& [synonym, name] : synonyms) add_alias(synonym, '[' + name + ']');
  }

  /// Table leaves out a row whose result is a dash. Here it keeps its odds, and gives nothing.
  void keep_dashes(std::size_t position) {
    for (RawRow& row : sheet_.rows) {
      if (position < row.cells.size() && is_dash(row.cells[position])) row.cells[position] = kNothing;
    }
  }

  /// Whether a column is one of a matrix's, with ranges for one biome. A table with a die column has none.
  [[nodiscard]] bool holds_rolls(std::string_view header) const {
    const std::vector<std::string>& headers = sheet_.rows.front().cells;
    const auto is_die = [](const std::string& cell) {
      const std::optional<DieHeader> die = parse_die_header(cell);
      return die && die->rest.empty();
    };
    const auto is_it = [&](const std::string& cell) { return cell.find(header) != std::string::npos; };
    if (std::ranges::any_of(headers, is_die)) return false;
    const auto position = static_cast<std::size_t>(std::ranges::find_if(headers, is_it) - headers.begin());
    return std::all_of(sheet_.rows.begin() + 1, sheet_.rows.end(), [&](const RawRow& row) {
      const std::string_view cell = position < row.cells.size() ? std::string_view(row.cells[position]) : "";
      return cell.empty() || is_dash(cell) || !parse_rolls(cell).empty();
    });
  }

  void add_column(const Table& table, const std::string& column, std::string suffix, const std::string& heading,
                  Findings& findings) {
    std::erase(suffix, '*');
    PromptTable read{.name = suffix.empty() ? name_ : name_ + ' ' + suffix, .where = where_};
    for (const TableRow& row : table.rows()) {
      std::string_view source = row.text(column);
      if (source.empty()) continue;
      const std::optional<double> own = take_weight(source);
      if (!own) findings.fault(row.where(), fmt::format("{} {}", in_quotes(source), kBadWeight));
      const auto odds = std::ranges::find(row.odds(), heading, &Odds::heading);
      const double weight =
          heading.empty() ? row.weight("weight").value_or(1) : (odds == row.odds().end() ? 0 : odds->weight);
      read.lines.push_back(
          {std::string(is_dash(source) ? kNothing : source), weight * own.value_or(1), row.where().line});
    }
    if (!table.is_die_table()) weigh_by_ranges(read, findings);
    if (!read.lines.empty()) tables_.push_back(std::move(read));
  }

  RawTable sheet_;
  std::string name_;
  std::string result_;  ///< The header of the results, when it is a known one.
  Location where_;
  std::vector<PromptTable> tables_;
};

std::vector<PromptTable> read_sheets(const PromptFile& file, Findings& findings) {
  std::vector<PromptTable> tables;
  std::set<std::string> names;
  for (const RawTable& whole : file.sheets) {
    RawTable sheet = whole;
    sheet.rows.erase(std::remove_if(sheet.rows.begin() + (sheet.starts_with_header && !sheet.rows.empty() ? 1 : 0),
                                    sheet.rows.end(), is_filler),
                     sheet.rows.end());
    if (sheet.rows.empty()) continue;
    std::string name = name_of_sheet(whole, file);
    // Tables under one heading are told apart by their last header.
    if (!names.insert(fold(name)).second) name += ' ' + sheet.rows.front().cells.back();
    findings.faults.attempt(
        [&] { std::ranges::move(SheetReader(std::move(sheet), name).read(findings), std::back_inserter(tables)); });
  }
  if (names.empty())
    findings.fault({file.name}, "there is no table in this file. Add one, or take the file off the list.");
  check_tables(tables, findings);
  return tables;
}

bool has_sheets(const PromptFile& file) { return !file.sheets.empty(); }

}  // namespace

constexpr Dialect kSheetDialect{"", "a spreadsheet", has_sheets, read_sheets, compile_hexstock};

}  // namespace hexstock::text
