#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "world/features.hpp"

namespace hexstock::stages::terrain {

/// "settlement; road"
std::string to_names(HexFeatures features);
/// Nothing when a name is unknown. Commas separate names too.
std::optional<HexFeatures> parse_features(std::string names);

}  // namespace hexstock::stages::terrain
