#include "play/travel_clock.hpp"

#include <fmt/core.h>

namespace hexstock::play {

std::string hours_of_watch(int watch) {
  constexpr int kFirstHour = 8;
  constexpr int kHoursInDay = kWatchesInDay * kHoursInWatch;
  const int start = kFirstHour + ((watch - 1) * kHoursInWatch);
  return fmt::format("{:02}:00 to {:02}:00", start % kHoursInDay, (start + kHoursInWatch) % kHoursInDay);
}

}  // namespace hexstock::play
