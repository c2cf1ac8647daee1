#pragma once

#include <span>
#include <vector>

#include "core/lattice.hpp"
#include "zonal/overlap.hpp"

namespace hexstock::zonal {

/// Shares of a hex that differ by less than this are equal, and a smaller share is none.
inline constexpr double kNegligibleShare = 1e-9;

/// A strip, each hex of which is covered to the same share.
struct Cover {
  Strip strip;
  double share = 0;
};

/// Exactly how much of each hex a valid area covers, sorted. Takes time for the outline, and none for the interior.
std::vector<Cover> cover_of(const Lattice& lattice, const Area& area);

/// Positive when the ring runs anticlockwise. It need not be closed.
double signed_area(std::span<const Point> ring);

}  // namespace hexstock::zonal
