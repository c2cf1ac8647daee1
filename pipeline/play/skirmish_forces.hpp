#pragma once

#include <string>

#include "core/stored_world.hpp"

namespace hexstock::play {

struct Muster {
  std::string name;  ///< "Harrowgate (012-034)"
  int units = 0;
};

/// What two hexes field, or with `whole_modules` the modules that they lie in, as the world now stands.
/// A rural hex has a unit for each tithing, and a settlement one for each tithing's worth of people.
/// Throws Error when a hex is unknown, has nobody to fight, or is on both sides.
std::pair<Muster, Muster> muster(const StoredWorld& world, const std::string& attacker, const std::string& defender,
                                 bool whole_modules);

}  // namespace hexstock::play
