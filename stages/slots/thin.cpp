#include "stages/slots/thin.hpp"

#include <algorithm>

#include "stocking/spacing.hpp"

namespace hexstock::stages::slots {

void thin(const Grid& grid, CategoryId category, int least, const PerHex<HexFeatures>* features, Dice dice,
          Slots& slots) {
  if (least == 0) return;
  struct Turn {
    bool is_rolled;
    bool is_plain;
    std::uint64_t roll;
    Slot slot;
    HexIndex hex;

    auto operator<=>(const Turn&) const = default;
  };
  std::vector<Turn> turns;
  for (const Slot slot : kSlots) {
    for (HexIndex h = 0; h < grid.size(); ++h) {
      if (slots.category[slot][h] != category) continue;
      const HexFeatures own = features == nullptr || features->empty() ? HexFeatures{} : (*features)[h];
      turns.push_back({!own.is_preset(), own == HexFeatures{}, dice.at(grid.hex(h)).bits(), slot, h});
    }
  }
  std::ranges::sort(turns);
  stocking::Spacing spacing(grid, least);
  for (const Turn& turn : turns) {
    if (spacing.allows(turn.hex)) {
      spacing.add(turn.hex);
    } else {
      slots.category[turn.slot][turn.hex] = kNoCategory;
    }
  }
}

}  // namespace hexstock::stages::slots
