#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "core/dice.hpp"

namespace hexstock::text {

/// Picks one of many lines. Each line draws an exponential clock from the dice and its own text, and the earliest
/// wins. So the order of the lines does not matter, and a new line changes a result only where it wins.
class Race {
 public:
  static constexpr std::uint32_t kNobody = 0xFFFFFFFF;

  struct Runner {
    std::string_view text;
    double weight = 1;
  };

  Race() = default;
  explicit Race(const std::vector<Runner>& runners);

  /// The winner's position among the runners, or kNobody when none has any weight.
  [[nodiscard]] std::uint32_t winner(Dice dice) const;
  /// The same among those whose positions are not in `barred`, which is sorted.
  [[nodiscard]] std::uint32_t winner_except(Dice dice, std::span<const std::uint32_t> barred) const;
  [[nodiscard]] double total_weight() const;

 private:
  /// Runners of one weight. Among them the lowest draw has the earliest clock, so a heat needs one logarithm at most.
  struct Heat {
    double weight = 0;
    std::uint32_t begin = 0;
    std::uint32_t end = 0;
  };

  std::vector<Heat> heats_;
  std::vector<std::uint32_t> keys_;  ///< All different, so that draws never tie.
  std::vector<std::uint32_t> positions_;
};

}  // namespace hexstock::text
