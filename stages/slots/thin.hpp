#pragma once

#include "core/dice.hpp"
#include "world/features.hpp"
#include "world/slots.hpp"

namespace hexstock::stages::slots {

/// Empties slots of a category until no two are closer than `least`. Settled slots all stay. The others take their
/// turns in a hashed order, preset and then rolled `features` first, so settling one that stayed changes nothing.
void thin(const Grid& grid, CategoryId category, int least, const PerHex<HexFeatures>* features, Dice dice,
          Slots& slots);

}  // namespace hexstock::stages::slots
