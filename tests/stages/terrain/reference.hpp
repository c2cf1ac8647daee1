#pragma once

#include "stages/terrain/rolling.hpp"

/// The two table methods as a referee would follow them, one hex after another.
namespace hexstock::stages::terrain::reference {

/// `order` lists every hex by its turn.
PerHex<TerrainId> ground_rules(Sheet sheet, const Rulebook& book, const Schedule& schedule,
                               const std::vector<HexIndex>& order, Ties ties);

PerHex<TerrainId> transitions(Sheet sheet, const Rulebook& book, const Schedule& schedule,
                              const std::vector<HexIndex>& order);

}  // namespace hexstock::stages::terrain::reference
