#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace hexstock {

// Numbers as people type them. Each parser gives nothing when the whole text is not such a number.

/// A finite number with a decimal point.
std::optional<double> parse_number(std::string_view text);

/// A whole number in decimal, where `3.0` is 3 and `010` is 10.
std::optional<std::int64_t> parse_integer(std::string_view text);

/// `12%`, `0.12` or `1 in 6`, as a share from 0 to 1.
std::optional<double> parse_chance(std::string_view text);

/// `6 mi`, `28.5 km`, `500 m` or `1 parasang`, in metres.
std::optional<double> parse_length(std::string_view text);

/// true, yes, on, 1 and their opposites, in any letter case.
std::optional<bool> parse_boolean(std::string_view text);

inline constexpr double kMetresInMile = 1609.344;

}  // namespace hexstock
