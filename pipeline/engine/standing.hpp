#pragma once

#include <string>
#include <vector>

#include "engine/sheet.hpp"

namespace hexstock::engine {

/// One column as it stands in the file, for each row of the sheet. Empty when the file has no such column.
std::vector<Cell> standing_cells(const Store& store, const Sheet& sheet, const std::string& column);

}  // namespace hexstock::engine
