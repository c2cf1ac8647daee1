#pragma once

#include <vector>

#include "text/gazetteer.hpp"

namespace hexstock::text {

/// Tells whether anything near a hex has changed that a text could have asked about.
class SiteDigests {
 public:
  /// The scene must outlive it.
  SiteDigests(const Scene& scene, const Gazetteer& gazetteer);

  /// Of the kinds and titles of the sites within at least so many steps, and of all characters and own columns.
  [[nodiscard]] Digest around(HexIndex h, int steps) const;

 private:
  const Grid* grid_;
  Digest everywhere_;
  std::size_t stride_;
  /// A summed-area table (Crow, 1984) over square blocks of hexes, so that any rectangle takes four look-ups.
  std::vector<Digest> sums_;
};

}  // namespace hexstock::text
