#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "core/context.hpp"
#include "stages/terrain/kinds.hpp"

namespace hexstock::stages::terrain {

/// One row of a terrain table, with its die range turned into a weight.
struct TerrainRow {
  Location where;
  std::string table;
  std::string terrain;
  std::optional<Code> code;
  std::string biome;
  std::optional<double> height;
  double weight = 1;
  bool is_percentage = false;
  std::optional<int> min;
  std::optional<int> max;
};

struct TerrainRows {
  Location header;
  /// By the folded name of their table, or by its digit when the tables are numbered.
  std::map<std::string, std::vector<TerrainRow>> tables;
};

enum class TableNames : std::uint8_t { numbers, terrains };

TerrainRows read_rows(const File& file, TableNames names, Context& context, Faults& faults);

}  // namespace hexstock::stages::terrain
