#pragma once

#include <span>
#include <vector>

#include "stages/encounters/inputs.hpp"

namespace hexstock::stages::encounters {

struct Bestiary {
  stocking::Catalogue table;
  std::vector<Prompt> prompts;
};

/// Empty when the settings name none. Any input may be absent.
Bestiary load_bestiary(const Settings& settings, const Inputs& in, Context& context);

/// The placed entries that roam, and the wanderers of the bestiary.
class Sources {
 public:
  /// `in` and `bestiary` must outlive it.
  Sources(const Settings& settings, const Inputs& in, const Bestiary& bestiary);

  /// All that can be met in the region with these hexes.
  [[nodiscard]] std::vector<Encounter> around(RegionId region, std::span<const HexIndex> hexes) const;

 private:
  struct Roamer {
    double share = 0;  ///< Of its time that it is out of its lair.
    int range = 0;
    std::string key;
  };

  void add_placed(std::span<const HexIndex> hexes, std::vector<Encounter>& found) const;
  void add_wanderers(RegionId region, std::span<const HexIndex> hexes, std::vector<Encounter>& found) const;

  const Inputs* in_;
  const Bestiary* bestiary_;
  std::vector<Roamer> roamers_;  ///< For each entry of the stock.
  int longest_range_ = 0;
};

}  // namespace hexstock::stages::encounters
