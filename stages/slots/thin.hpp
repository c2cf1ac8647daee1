#pragma once

#include "core/dice.hpp"
#include "world/features.hpp"
#include "world/slots.hpp"

namespace hexstock::stages::slots {

/// Empties slots of a category until no two are closer than `least`. They take their turns in a hashed order, preset
/// and then rolled `features` first.
void thin(const Grid& grid, CategoryId category, int least, const PerHex<HexFeatures>* features, Dice dice,
          Slots& slots);

}  // namespace hexstock::stages::slots
