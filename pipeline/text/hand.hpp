#pragma once

#include <cstdint>
#include <unordered_map>
#include <vector>

#include "text/prompts.hpp"
#include "text/race.hpp"

namespace hexstock {
namespace text {

/// The lines that each table has given so far, sorted.
struct Dealt {
  std::unordered_map<std::uint32_t, std::vector<std::uint32_t>> lines;

  /// The winner among the lines that are left. When none is, the table starts afresh.
  std::uint32_t deal(std::uint32_t table, const Race& race, Dice dice);
};

}  // namespace text

/// Rolls for texts that are read together, such as the rooms of one dungeon. No table, at any depth, gives a line
/// twice before it has given them all.
class Hand {
 public:
  explicit Hand(const Prompts& prompts) : prompts_(&prompts) {}

  /// Throws as `Prompts::roll` does.
  std::string roll(std::string_view table, Dice dice, const Facts& facts = {});
  /// Whether its next line would be a repeat.
  [[nodiscard]] bool is_spent(std::string_view table) const;

 private:
  const Prompts* prompts_;
  text::Dealt dealt_;
};

}  // namespace hexstock
