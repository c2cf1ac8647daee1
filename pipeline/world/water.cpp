#include "world/water.hpp"

#include "core/names.hpp"

namespace hexstock {

Column water_column() { return {.name = "water", .help = "sea or lake, and NULL on land"}; }

Cell water_cell(Water water) {
  if (water == Water::none) return {};
  return water == Water::sea ? "sea" : "lake";
}

void apply_pins(PerHex<Water>& water, const HexPins& pins) {
  for (const auto& [h, cell] : pins) {
    const Water wet = same_name(to_text(cell), "lake") ? Water::lake : Water::sea;
    water[h] = is_null(cell) ? Water::none : wet;
  }
}

}  // namespace hexstock
