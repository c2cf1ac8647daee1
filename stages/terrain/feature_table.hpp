#pragma once

#include <array>
#include <vector>

#include "core/context.hpp"
#include "core/dice.hpp"
#include "stages/terrain/kinds.hpp"
#include "world/features.hpp"

namespace hexstock::stages::terrain {

using FeatureChances = std::array<double, kFeatureNames.size()>;

/// The chances for each kind, from the row that names it or else from the row that names its ground.
std::vector<FeatureChances> read_features(const File& file, const std::vector<Kind>& kinds, Context& context,
                                          Faults& faults);

/// Each feature has a roll of its own.
HexFeatures roll_features(const FeatureChances& chances, Dice dice);

}  // namespace hexstock::stages::terrain
