#include "publish/look/palette.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace hexstock::publish {

std::string Colour::hex() const { return fmt::format("#{:06x}", rgb); }

Colour mix(Colour from, Colour to, double share) {
  const auto blend = [&](int a, int b) {
    return static_cast<std::uint32_t>(std::lround(a + ((b - a) * std::clamp(share, 0.0, 1.0))));
  };
  return {
      (blend(from.red(), to.red()) << 16U) | (blend(from.green(), to.green()) << 8U) | blend(from.blue(), to.blue()),
      from.alpha};
}

double wash_for(const std::vector<Biome>& legend) {
  double wash = 0;
  for (const Biome& biome : legend) {
    if (biome.water != Water::none) continue;
    const Colour c{biome.colour};
    const double lightness = ((0.30 * c.red()) + (0.59 * c.green()) + (0.11 * c.blue())) / 255;
    const double chroma = (std::max({c.red(), c.green(), c.blue()}) - std::min({c.red(), c.green(), c.blue()})) / 255.0;
    wash = std::max({wash, 0.4 - lightness, chroma - 0.55});
  }
  return wash;
}

}  // namespace hexstock::publish
