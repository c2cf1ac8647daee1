#pragma once

#include <vector>

#include "engine/scan.hpp"

namespace hexstock::engine {

/// Adds the columns that a stage gives beyond its declared ones, and returns their positions. A column of the user's
/// own with such a name becomes the stage's, and its cells are edits.
std::vector<std::size_t> add_columns(const std::vector<Column>& more, LayerScan& layer);

/// Gives a stage's rows the engine's columns and the user's, and each cell its column's type. `more` has the positions
/// of the cells that follow the declared ones.
void fit_rows(const LayerScan& layer, const std::vector<std::size_t>& more, std::vector<Row>& rows);

}  // namespace hexstock::engine
