#pragma once

#include "stages/modules/claims.hpp"

namespace hexstock::stages::modules {

/// Lays each written module on the best place that fits it, in place of any rolled ones there. Each races for its
/// place on dice of its own, so that a new one moves another only by taking the very hexes that it had.
void fit_written(Board& board, Layout layout, const Folder& folder, const Claims& claims, const Inputs& in,
                 Context& context);

}  // namespace hexstock::stages::modules
