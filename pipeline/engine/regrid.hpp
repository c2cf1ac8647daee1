#pragma once

#include "engine/survey.hpp"

namespace hexstock::engine {

/// Throws Error, naming them, when hexes with the user's work would leave the map or move on it.
void refuse_lost_work(const Survey& survey, const Grid& grid);

/// Makes the hex ids in kept rows those of the new grid.
void follow_renumbering(Survey& survey, const Grid& grid);

}  // namespace hexstock::engine
