#pragma once

#include <vector>

#include "core/grid.hpp"
#include "core/layer.hpp"
#include "stages/terrain/kinds.hpp"

namespace hexstock::stages::terrain {

/// The large hexes over a map. The first is centred on the map's first hex, so they stay put when the map grows.
struct Parents {
  Parents(const Grid& children, double metres);

  /// The parent that holds a place on the children's lattice.
  [[nodiscard]] Hex holding(Hex child) const;
  /// Whether this is the child at its parent's centre, or the nearest to it on the lattice.
  [[nodiscard]] bool is_heart(Hex child) const;

  Lattice child_lattice;
  Grid grid;
};

Layer parents_layer();
/// Those on the edge are cut off where the map ends.
std::vector<Row> parent_rows(const Parents& parents, const PerHex<TerrainId>& kind, const std::vector<Kind>& kinds);

}  // namespace hexstock::stages::terrain
