#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>

#include "core/context.hpp"

namespace hexstock::stages::borders {

/// The names of a raster's regions.
struct Legend {
  std::map<std::int64_t, std::string> by_code;
  std::map<std::uint32_t, std::string> by_colour;

  /// The name of the nearest colour, so that a picture's soft edges do no harm. Empty when there are no colours.
  [[nodiscard]] std::string nearest(std::uint32_t colour) const;
};

/// Throws every fault at once.
Legend read_legend(const File& file, Context& context);

}  // namespace hexstock::stages::borders
