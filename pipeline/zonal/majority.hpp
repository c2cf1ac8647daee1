#pragma once

#include <cstdint>
#include <functional>
#include <limits>
#include <span>

#include "core/grid.hpp"
#include "core/maps.hpp"

namespace hexstock::zonal {

enum class Rule : std::uint8_t {
  centres,  ///< As QGIS: the valid pixel centres in the hex or, with fewer than two, every pixel that it touches.
  area,     ///< As exactextract: each pixel by the share of it that the hex covers.
};

/// How many pixels of one value a hex holds.
struct Count {
  double value = 0;
  double pixels = 0;
};

/// Calls `visit`, from many threads, with the counts of each hex that holds any data, sorted by value.
void count_values(const Grid& grid, const Raster& raster, Rule rule,
                  const std::function<void(HexIndex, std::span<const Count>)>& visit);

inline constexpr std::int64_t kNoCode = std::numeric_limits<std::int64_t>::min();

/// The code with the most pixels, where `code_of` gives each value's, or kNoCode for one that does not count.
/// The lowest wins a tie.
std::int64_t commonest_code(std::span<const Count> counts, const std::function<std::int64_t(double)>& code_of);

struct Majority {
  PerHex<std::int64_t> codes;  ///< kNoCode where the hex holds no data.
  bool has_fractions = false;  ///< Some values were no whole numbers, and were rounded.
};

/// The commonest code in each hex.
Majority majority(const Grid& grid, const Raster& raster, Rule rule);

}  // namespace hexstock::zonal
