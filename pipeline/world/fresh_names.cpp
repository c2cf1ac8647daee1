#include "world/fresh_names.hpp"

#include <fmt/core.h>

#include "core/names.hpp"

namespace hexstock {

void FreshNames::reserve(std::string_view name) { taken_.insert(fold(name)); }

std::string FreshNames::take(Dice dice, const std::function<std::string(Dice)>& roll) {
  constexpr int kTries = 20;
  std::string name;
  for (int attempt = 0; attempt < kTries; ++attempt) {
    name = roll(dice.with(attempt));
    if (!name.empty() && taken_.insert(fold(name)).second) return name;
  }
  while (true) {
    std::string numbered(trim(fmt::format("{} {}", name, ++repeats_)));
    if (taken_.insert(fold(numbered)).second) return numbered;
  }
}

}  // namespace hexstock
