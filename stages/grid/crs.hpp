#pragma once

#include <string>

#include "core/context.hpp"
#include "core/maps.hpp"
#include "stages/grid/settings.hpp"

namespace hexstock::stages::grid {

/// The projected CRS that the settings give, or else their mask, or else the local one.
Crs crs_to_lay_out_in(const Settings& settings, const Context& context);

/// A PROJ string for an equal-area projection about a longitude and latitude.
std::string projection_about(Point place);

}  // namespace hexstock::stages::grid
