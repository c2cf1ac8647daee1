#pragma once

#include <vector>

#include "engine/request.hpp"
#include "engine/store.hpp"

namespace hexstock::engine {

// Reading and writing the user's work without running a stage.

HandWork read_hand_work(const Stages& stages, const Store& store, const Givens& givens);

/// Writes cells as the user would in QGIS, so that the next run pins them.
void write_by_hand(const Stages& stages, Store& store, const std::vector<CellEdit>& edits);

/// Sets or clears `locked` on the selected hexes and regions. Returns how many hexes that is.
std::int64_t set_locks(const Stages& stages, Store& store, const Selection& selection, bool locked);

}  // namespace hexstock::engine
