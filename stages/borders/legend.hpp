#pragma once

#include <cstdint>
#include <map>
#include <string>

#include "core/context.hpp"
#include "zonal/painted.hpp"

namespace hexstock::stages::borders {

/// The names of a raster's regions.
struct Legend {
  std::map<std::int64_t, std::string> names;  ///< A row with only a colour has a code that no raster holds.
  zonal::Paints paints;
  bool has_codes = false;
};

/// Throws every fault at once.
Legend read_legend(const File& file, Context& context);

}  // namespace hexstock::stages::borders
