#pragma once

#include <string>

namespace hexstock::play {

inline constexpr int kWatchesInDay = 6;
inline constexpr int kHoursInWatch = 4;

/// Watches count from 1, which begins at 08:00. The last three are the night.
constexpr bool is_night(int watch) { return watch > kWatchesInDay / 2; }

/// "08:00 to 12:00"
std::string hours_of_watch(int watch);

}  // namespace hexstock::play
