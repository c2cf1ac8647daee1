#pragma once

#include <string>
#include <vector>

#include "io/store/database.hpp"

namespace hexstock::io {

/// A row's box as SQLite's R-tree holds it: in floats, rounded outward.
struct IndexEntry {
  IndexEntry(std::int64_t row, const Box& box);

  std::int64_t id;
  float xmin;
  float xmax;
  float ymin;
  float ymax;
};

/// Gives a table that `create_table` made its spatial index, and the triggers that keep it true from then on.
/// `entries` are in the order of their ids.
void create_spatial_index(const Database& database, const std::string& table, std::vector<IndexEntry> entries);

}  // namespace hexstock::io
