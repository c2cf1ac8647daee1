#pragma once

#include <vector>

#include "stages/encounters/inputs.hpp"

namespace hexstock::stages::encounters {

/// Keeps the edited rows and the heaviest others, up to `most_rows` and the die's faces, and sorts them by weight.
/// Each gets one face, and the rest are shared by largest remainder.
void share_faces(int sides, int most_rows, std::vector<Encounter>& table);

}  // namespace hexstock::stages::encounters
