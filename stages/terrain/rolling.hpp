#pragma once

#include "stages/terrain/rulebook.hpp"
#include "stages/terrain/schedule.hpp"

namespace hexstock::stages::terrain {

/// A map that is being rolled.
struct Sheet {
  PerHex<TerrainId> kind;    ///< kNoTerrain while a hex is empty. Presets are filled in at the start.
  PerHex<TerrainId> parent;  ///< The terrain of each hex's parent. Empty at one scale.
};

/// What a hex's dice are used for.
enum Roll : std::uint8_t { kFirstRoll, kSecondRoll, kTieRoll, kSideRoll };

/// The Ground Rules method of PBE Games: each hex rolls on the table that is commonest among its finished neighbours.
void roll_ground_rules(Sheet& sheet, const Rulebook& book, const Schedule& schedule, Ties ties);

/// After The Welsh Piper: each hex rolls on the row of one finished neighbour.
void roll_transitions(Sheet& sheet, const Rulebook& book, const Schedule& schedule);

}  // namespace hexstock::stages::terrain
