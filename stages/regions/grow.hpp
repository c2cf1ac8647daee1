#pragma once

#include <optional>

#include "core/dice.hpp"
#include "world/drainage.hpp"
#include "world/regions.hpp"
#include "world/terrain.hpp"
#include "world/water.hpp"

namespace hexstock::stages::regions {

/// What borders follow. Any part but the grid may be absent.
struct Land {
  const Grid* grid = nullptr;
  const PerHex<Water>* water = nullptr;
  const Terrain* terrain = nullptr;
  const Drainage* drainage = nullptr;

  [[nodiscard]] bool is_sea(HexIndex h) const { return water != nullptr && (*water)[h] == Water::sea; }
};

/// Shares all land and lakes among `count` regions, or one for each hex if that is fewer. Their keys are numbers, and
/// they have no names yet. Each is in one piece, but for the islands that it takes in.
Regions grow(const Land& land, std::optional<int> count, Dice dice);

/// Gives each of `strays`, which have no region, to the nearest one that `is_open`. With none open, they stay as they
/// are.
void adopt(const Land& land, const std::vector<HexIndex>& strays, const std::vector<bool>& is_open, Regions& regions);

}  // namespace hexstock::stages::regions
