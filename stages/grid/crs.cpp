#include "stages/grid/crs.hpp"

#include <fmt/core.h>

#include <cmath>

namespace hexstock::stages::grid {
namespace {

/// Where on Earth the user means, as far as the settings tell.
Point place_of(const Settings& settings, const Context& context) {
  const std::vector<double>& extent = settings.extent;
  if (extent.size() == 4 && std::abs(extent[1]) <= 90 && std::abs(extent[3]) <= 90) {
    return {(extent[0] + extent[2]) / 2, (extent[1] + extent[3]) / 2};
  }
  return settings.mask ? context.maps->crs_of_layer(*settings.mask).middle : Point{};
}

std::string advice(const Settings& settings, Point place) {
  return fmt::format("Hexes need a projected CRS. Under grid, write this{}:\n    crs: \"{}\"",
                     settings.extent.empty() ? "" : ", and give extent in its metres", projection_about(place));
}

}  // namespace

std::string projection_about(Point place) {
  return fmt::format("+proj=laea +lat_0={} +lon_0={} +datum=WGS84 +units=m", std::lround(place.y),
                     std::lround(std::remainder(place.x, 360)));
}

Crs crs_to_lay_out_in(const Settings& settings, const Context& context) {
  if (settings.crs) {
    const FoundCrs found = context.maps->crs(*settings.crs);
    if (!found.is_in_degrees) return found.crs;
    throw Error(settings.crs->where, fmt::format("The crs {} is in degrees. {}", in_quotes(settings.crs->text),
                                                 advice(settings, place_of(settings, context))));
  }
  if (!settings.mask) return {};
  const FoundCrs found = context.maps->crs_of_layer(*settings.mask);
  if (!found.is_in_degrees) return found.crs;
  throw Error(settings.mask->where, fmt::format("The mask {} is in degrees. {}", in_quotes(settings.mask->name),
                                                advice(settings, found.middle)));
}

}  // namespace hexstock::stages::grid
