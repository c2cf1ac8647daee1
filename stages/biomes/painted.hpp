#pragma once

#include <optional>
#include <string>

#include "stages/biomes/legend.hpp"
#include "zonal/majority.hpp"

namespace hexstock::stages::biomes {

struct Painting {
  PerHex<Code> codes;
  std::optional<std::string> warning;  ///< About a colour that the legend lacks, to follow the file's name.
};

/// The commonest biome in each hex of a picture. A soft edge counts for the biomes on either side of it, even
/// where its colour is nearer to a third. The legend must have a colour.
Painting match_colours(const Grid& grid, const Raster& picture, zonal::Rule rule, const Legend& legend);

}  // namespace hexstock::stages::biomes
