#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <unordered_set>

#include "core/dice.hpp"

namespace hexstock {

/// Hands out names that differ from one another.
class FreshNames {
 public:
  void reserve(std::string_view name);
  /// The first of several rolls that is still free. When a table is too small for that, "Name 2" and so on.
  std::string take(Dice dice, const std::function<std::string(Dice)>& roll);

 private:
  std::unordered_set<std::string> taken_;
  int repeats_ = 1;
};

}  // namespace hexstock
