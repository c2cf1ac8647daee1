#pragma once

#include <set>
#include <string>
#include <utility>

#include "stocking/catalogue.hpp"

namespace hexstock::stocking {

/// `Did you mean "Lair"?` when the category is nearly that of some slots, or else "".
std::string respelling(std::string_view category, const Slots& slots);

/// Says why no slot fits an entry.
class Scarcity {
 public:
  /// `slots` must outlive it.
  Scarcity(const Slots& slots, Land land);

  /// A clause such as "Gambia holds none of its biomes".
  [[nodiscard]] std::string cause(const Entry& entry, const Rule& rule) const;

 private:
  const Slots* slots_;
  std::set<std::pair<BiomeId, RegionId>> on_the_map_;
  std::vector<bool> is_rolled_;
};

}  // namespace hexstock::stocking
