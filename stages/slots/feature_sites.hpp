#pragma once

#include <vector>

#include "stocking/slot_odds.hpp"
#include "world/features.hpp"
#include "world/slot_settings.hpp"
#include "world/slots.hpp"

namespace hexstock::stages::slots {

void check_feature_names(const SlotSettings& settings, Faults& faults);

/// A hex's first feature takes its landmark slot and the second its hidden slot, whatever those rolled.
void place_features(const SlotSettings& settings, const PerHex<HexFeatures>& features, stocking::Surface surface,
                    const std::vector<BiomeId>& excluded, Slots& slots);

}  // namespace hexstock::stages::slots
