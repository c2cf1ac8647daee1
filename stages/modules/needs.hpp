#pragma once

#include "stages/modules/modules.hpp"

namespace hexstock::stages::modules {

/// The ground that one hex of a written module needs, in one of the module's regions.
class Needs {
 public:
  /// `k` counts as in a Footprint. The arguments must outlive it.
  Needs(const Written& module, int k, const Inputs& in, const Homelands& homelands);

  [[nodiscard]] bool are_met_by(HexIndex h) const;

 private:
  [[nodiscard]] bool has_ground(HexIndex h) const;

  const Inputs* in_;
  const Homelands* homelands_;
  bool is_any_ground_;
  bool is_any_region_;
  bool wants_river_ = false;
  bool wants_shore_ = false;
  std::vector<RegionId> regions_;
  std::vector<BiomeId> biomes_;
  std::vector<TerrainId> terrains_;
  std::vector<const Homeland*> grounds_;
};

/// Why a module fits nowhere, and what to do about it.
std::string why_unplaced(const Written& module, const Inputs& in, const Homelands& homelands);

}  // namespace hexstock::stages::modules
