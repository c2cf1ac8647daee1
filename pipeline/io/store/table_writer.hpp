#pragma once

#include <memory>

#include "io/store/database.hpp"

namespace hexstock::io {

/// As `engine::Store::write`.
std::unique_ptr<engine::LayerWriter> open_table_writer(const Database& database, const Layer& layer, const Crs* crs);

}  // namespace hexstock::io
