#pragma once

#include "stages/settlements/settlements.hpp"

namespace hexstock::stages::settlements {

struct Size {
  std::string name;
  int population = 0;  ///< The least that it has.
  int spacing = 0;
};

struct Sizes {
  std::vector<Size> sizes;                             ///< From the smallest. Never empty.
  std::vector<std::pair<int, double>> productivities;  ///< With their weights, from the lowest. Some have weight.

  /// Throws every fault in the two tables at once.
  static Sizes read(const Settings& settings, Context& context);

  [[nodiscard]] const Size& of(int population) const;
  [[nodiscard]] int roll_productivity(Dice dice) const;
  /// The population nearest to this one that has the size named. The same one when there is no such size.
  [[nodiscard]] int fit(int population, std::string_view size) const;
};

/// Lowers the productivity of each town that would stand too near a larger one. Two towns are far enough apart
/// when their distance reaches the lesser of their spacings.
void keep_apart(std::vector<Town>& towns, const Sizes& sizes, const Grid& grid, const Peoples& peoples);

}  // namespace hexstock::stages::settlements
