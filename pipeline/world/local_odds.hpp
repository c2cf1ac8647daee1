#pragma once

#include <cstdint>
#include <functional>
#include <vector>

#include "world/meeting.hpp"

namespace hexstock {

/// What can be met in some hexes, worked out for a page that has to roll by itself.
struct LocalOdds {
  struct Share {
    std::uint32_t meeting = 0;
    double weight = 0;
  };

  struct OfHex {
    std::uint32_t wanderers = 0;
    std::vector<Share> lairs;
  };

  std::vector<OfHex> hexes;
  std::vector<std::vector<Share>> wanderers;  ///< For each biome of each region.
  std::vector<Meeting> meetings;              ///< With their dice still to be rolled.
};

/// Any number of threads can call it.
using LocalOddsOf = std::function<LocalOdds(const std::vector<HexIndex>&)>;

}  // namespace hexstock
