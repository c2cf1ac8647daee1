#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "text/gazetteer.hpp"

namespace hexstock::text {

/// The values that hexes have published with Hex Describe's `here`. A landmark sees only those of landmarks.
class Noticeboard {
 public:
  /// All before the first `find`.
  void post(HexIndex h, Slot slot, Published published);
  [[nodiscard]] std::optional<Place> find(const Grid& grid, HexIndex from, Slot seen_from, Digest name,
                                          Publisher publisher, Dice dice) const;

 private:
  struct Notices {
    Whereabouts whereabouts;
    PerSlot<std::map<HexIndex, std::string>> values;
  };

  std::map<Digest, Notices> notices_;
};

}  // namespace hexstock::text
