#pragma once

#include <vector>

#include "stages/encounters/inputs.hpp"

namespace hexstock::stages::encounters {

/// Keeps the heaviest rows that the die has faces for, edited ones before all, and sorts them by weight. Each gets one
/// face, and the rest are shared by largest remainder.
void share_faces(int sides, std::vector<Encounter>& table);

}  // namespace hexstock::stages::encounters
