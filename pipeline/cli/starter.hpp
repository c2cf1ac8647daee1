#pragma once

#include <string>

namespace hexstock::cli {

/// A config that stocks a user's own layer of hexes, and leaves alone what the layer already has.
struct Starter {
  std::string head;    ///< Down to the grid section, which names the user's file.
  std::string stages;  ///< The rest. Like a template, it names its tables as ../data/...
  std::string legend;  ///< For tables/legend.csv, when the layer has biome codes with no names.
};

/// `source` may end in #LAYER. `folder` is where the config will be. Throws Error when the layer is no hex grid.
Starter starter_for(const std::string& source, const std::string& folder);

}  // namespace hexstock::cli
