#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "stages/terrain/rulebook.hpp"
#include "stages/terrain/settings.hpp"
#include "world/features.hpp"

namespace hexstock::stages::terrain {

/// A preset, with its names looked up.
struct Stamp {
  Hex from;
  Hex to;
  int radius = 0;
  double share = 1;
  Scale scale = Scale::hex;
  TerrainId kind = kNoTerrain;
  std::optional<HexFeatures> features;

  [[nodiscard]] bool is_one_hex() const { return from == to && radius == 0; }
  /// Visits the hexes on the map that it covers, thinned to its share.
  void for_each_hex(const Grid& grid, Dice dice, const std::function<void(HexIndex)>& visit) const;
};

/// A place on the lattice, which the map may have left out.
Hex find_hex(const Grid& grid, const Name& hex, Faults& faults);

/// A terrain that the table lacks is added to the book.
std::vector<Stamp> read_presets(const Settings& settings, const Grid& grid, Rulebook& book, Faults& faults);

}  // namespace hexstock::stages::terrain
