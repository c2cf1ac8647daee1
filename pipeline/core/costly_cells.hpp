#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "core/cell.hpp"
#include "core/digest.hpp"
#include "core/hex.hpp"

namespace hexstock {

/// A source for `Publication::hexes` whose cells cost much more to make than to tell apart. A rerun does not make one
/// again while it has the same basis, and the stage has the same settings and values but for those in `covers`.
struct CostlyCells {
  /// A hex has several bases. Each covers more than that of a lower level, and so changes more often.
  using Level = std::uint8_t;

  struct Made {
    Cell cell;
    /// The lowest whose basis covers all that it drew on. Nothing when none does, and so it is made in every run.
    std::optional<Level> level;
  };
  static constexpr Digest kNoBasis = 0;

  std::vector<std::string> covers;  ///< The names of values.
  /// A digest of what a hex's cell takes from those values, from pins and from the stored world.
  std::function<Digest(HexIndex, Level)> basis;
  std::function<Made(HexIndex)> make;

  Cell operator()(HexIndex h) const { return make(h).cell; }
};

}  // namespace hexstock
