#pragma once

#include <set>
#include <string>
#include <utility>

namespace hexstock::io {

/// The row (from 1) and column (from 0) of each cell on a sheet (from 0) of an XLSX file whose formula was saved
/// without its result. Scripts save them so, and GDAL reads them as blank.
std::set<std::pair<int, int>> uncalculated_cells(const std::string& path, int sheet);

}  // namespace hexstock::io
