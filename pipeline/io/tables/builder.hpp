#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "core/table.hpp"

namespace hexstock::io {

inline constexpr std::size_t kMostFileMegabytes = 64;
inline constexpr std::size_t kMostRows = 200'000;
inline constexpr std::size_t kMostColumns = 2'000;
inline constexpr std::size_t kMostCells = 5'000'000;
inline constexpr std::size_t kMostCellBytes = 100'000;

/// Gathers cells into a RawTable and enforces the limits. Empty rows, and empty cells at the end of a row, take no
/// memory and count toward no limit: spreadsheets save them by the million.
class TableBuilder {
 public:
  explicit TableBuilder(std::string file) { table_.file = std::move(file); }

  void add_cell(std::string_view text, int line);
  void end_row(int line);
  RawTable take() { return std::move(table_); }

 private:
  RawTable table_;
  RawRow row_;
  std::size_t cells_ = 0;
};

}  // namespace hexstock::io
