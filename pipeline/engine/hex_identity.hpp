#pragma once

#include <string>
#include <vector>

#include "engine/store.hpp"

namespace hexstock::engine {

/// Tells which hex a scanned row of `hexes` is. Feature ids cannot, since R and geopandas renumber them.
class HexIdentity {
 public:
  /// Throws Error when `columns` has none that could tell.
  HexIdentity(const Grid& grid, const std::vector<std::string>& columns);

  /// kNoHex for a row that is no hex of the grid.
  HexIndex operator()(const ScannedRow& row) const;

 private:
  const Grid* grid_;
  std::size_t id_;
  std::size_t col_;
  std::size_t row_;
  std::size_t label_;
};

/// Where a hex of one grid is in another, or kNoHex.
HexIndex same_hex(const Grid& from, HexIndex h, const Grid& to);

}  // namespace hexstock::engine
