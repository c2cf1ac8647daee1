#include "io/tables/builder.hpp"

#include <fmt/core.h>

#include <utility>

#include "core/names.hpp"

namespace hexstock::io {
namespace {

[[noreturn]] void refuse(const Location& where, std::string_view what, std::size_t most, std::string_view unit) {
  throw Error(where, fmt::format("{} has more than {}, which is the limit. Make it smaller.", what,
                                 counted(static_cast<std::int64_t>(most), unit)));
}

}  // namespace

void TableBuilder::add_cell(std::string_view text, int line) {
  ++row_.width;
  text = trim(text);
  if (text.empty()) return;
  if (text.size() > kMostCellBytes) refuse({table_.file, line}, "the cell " + in_quotes(text), kMostCellBytes, "byte");
  if (row_.width > kMostColumns) refuse({table_.file, line}, "this row", kMostColumns, "column");
  row_.cells.resize(row_.width - 1);
  row_.cells.emplace_back(text);
}

void TableBuilder::end_row(int line) {
  RawRow row = std::exchange(row_, {});
  if (row.cells.empty()) return;
  cells_ += row.cells.size();
  if (table_.rows.size() == kMostRows) refuse({table_.file, line}, "the table", kMostRows, "row");
  if (cells_ > kMostCells) refuse({table_.file, line}, "the table", kMostCells, "cell");
  row.line = line;
  table_.rows.push_back(std::move(row));
}

}  // namespace hexstock::io
