#pragma once

#include <string>
#include <vector>

#include "core/names.hpp"
#include "core/parallel.hpp"
#include "io/store/database.hpp"

namespace hexstock::io {

/// Inserts many rows with each statement, since starting one costs as much as a row does.
class Inserter {
 public:
  static constexpr std::size_t kBatchRows = 16;

  /// `target` is the table's name in SQL, with its columns unless they are all filled.
  Inserter(const Database& database, const std::string& target, std::size_t width)
      : one_(database, sql_for(target, width, 1)), many_(database, sql_for(target, width, kBatchRows)) {}

  /// `bind_row(statement, i)` binds the cells of row i. They must last for `kBatchRows` calls.
  void insert(std::size_t count, auto&& bind_row) {
    for (std::size_t i = 0; i < count;) {
      throw_if_stopped();
      const bool is_batch = count - i >= kBatchRows;
      Statement& statement = is_batch ? many_ : one_;
      for (const std::size_t end = i + (is_batch ? kBatchRows : 1); i < end; ++i) bind_row(statement, i);
      statement.run();
    }
  }

 private:
  static std::string sql_for(const std::string& target, std::size_t width, std::size_t rows) {
    const std::string row = '(' + join(std::vector<std::string>(width, "?"), ",") + ')';
    // Any failure undoes the whole run, so SQLite need not journal each statement to undo it alone.
    return "INSERT OR FAIL INTO " + target + " VALUES " + join(std::vector(rows, row), ",");
  }

  Statement one_;
  Statement many_;
};

}  // namespace hexstock::io
