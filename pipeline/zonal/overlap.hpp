#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "core/grid.hpp"
#include "core/maps.hpp"

namespace hexstock::zonal {

using Label = std::uint32_t;
inline constexpr Label kNoLabel = 0xFFFFFFFF;

struct Overlap {
  PerHex<Label> labels;  ///< kNoLabel where no polygon reaches.
  /// Names features that lie on top of each other, to follow the name of their file.
  std::optional<std::string> warning;
};

/// The label whose polygons cover most of each hex. The lowest wins a tie.
/// `labels` has one for each feature. Features may share a label, and kNoLabel bars a feature.
Overlap largest_overlap(const Grid& grid, const std::vector<Feature>& features, const std::vector<Label>& labels);

/// Hexes of one column, from `first_row` up to but not including `end_row`.
struct Strip {
  std::int32_t col = 0;
  std::int32_t first_row = 0;
  std::int32_t end_row = 0;
};

/// The hexes of the lattice that share ground with any feature, sorted and each once.
std::vector<Strip> intersecting(const Lattice& lattice, const std::vector<Feature>& features);

}  // namespace hexstock::zonal
