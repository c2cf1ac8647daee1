#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "core/table.hpp"

namespace hexstock::zonal {

/// 0xRRGGBB
using Rgb = std::uint32_t;

/// `#228b22`, `228B22`, `#2b2`, `34 139 34` or `rgb(34, 139, 34)`. Opacity, where it follows, is dropped.
std::optional<Rgb> parse_colour(std::string_view text);

/// The row's `colour`. A bad one is a fault.
std::optional<Rgb> colour_in(const TableRow& row);

/// A soft colour, far in hue from those of nearby codes.
Rgb colour_for_code(std::int64_t code);

/// In steps of a channel.
double distance_between(Rgb a, Rgb b);
/// How far a colour is from the nearest mixture of two others.
double distance_from_blend(Rgb colour, Rgb a, Rgb b);

}  // namespace hexstock::zonal
