#pragma once

#include <optional>
#include <string>
#include <vector>

#include "zonal/colour.hpp"
#include "zonal/majority.hpp"

namespace hexstock::zonal {

/// A colour of a legend, and the code that it stands for.
struct Paint {
  std::int64_t code = kNoCode;
  Rgb colour = 0;

  friend auto operator<=>(const Paint&, const Paint&) = default;
};
using Paints = std::vector<Paint>;

const Paint& nearest(const Paints& paints, Rgb colour);

struct Painting {
  PerHex<std::int64_t> codes;
  std::optional<std::string> warning;  ///< About a colour that the legend lacks, to follow the file's name.
};

/// The commonest paint in each hex of a picture. A soft edge counts for the paints on either side of it, even
/// where its colour is nearer to a third. There must be a paint.
Painting match_colours(const Grid& grid, const Raster& picture, Rule rule, const Paints& paints,
                       const std::function<std::string(std::int64_t code)>& name_of);

}  // namespace hexstock::zonal
