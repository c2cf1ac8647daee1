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

}  // namespace hexstock::publish
