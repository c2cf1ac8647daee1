#pragma once

#include <string>

namespace hexstock::play {

inline constexpr int kWatchesInDay = 6;
inline constexpr int kHoursInWatch = 4;

/// Watches count from 1, which is "08:00 to 12:00".
std::string hours_of_watch(int watch);

}  // namespace hexstock::play
