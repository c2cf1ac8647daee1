#pragma once

#include "stages/settlements/settlements.hpp"

namespace hexstock::stages::settlements {

/// The user's edits, with the config's presets beneath them as if they had been typed too.
RowPins edits_over_presets(const Settings& settings, const Inputs& in, Context& context);

}  // namespace hexstock::stages::settlements
