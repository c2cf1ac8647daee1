#pragma once

#include <vector>

#include "core/context.hpp"
#include "core/grid.hpp"
#include "stages/grid/settings.hpp"

namespace hexstock::stages::grid {

/// A new grid of the shape that the settings give, without the `deleted` hexes, which are sorted.
Grid lay_out(const Settings& settings, const std::vector<Hex>& deleted, Context& context);

}  // namespace hexstock::stages::grid
