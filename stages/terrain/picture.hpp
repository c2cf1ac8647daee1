#pragma once

#include <algorithm>
#include <cmath>

#include "world/terrain.hpp"

namespace hexstock::stages::terrain {

/// A picture of the built-in biomes that covers the lattice, with a few pixels to a hex.
NaturalBiomes blank_picture(const Lattice& lattice);

inline Point pixel_centre(const NaturalBiomes& picture, int x, int y) {
  const double size = picture.extent.width() / picture.width;
  return {picture.extent.xmin + ((x + 0.5) * size), picture.extent.ymax - ((y + 0.5) * size)};
}

/// Calls `visit(pixel, centre)` for each pixel whose centre lies in the hex.
void for_each_pixel(const NaturalBiomes& picture, const Lattice& lattice, Hex hex, auto&& visit) {
  const double per_unit = picture.width / picture.extent.width();
  const Point centre = lattice.centre(hex);
  const double reach = lattice.radius() * per_unit;
  const auto first = [&](double middle) { return std::max(0, static_cast<int>(std::ceil(middle - reach - 0.5))); };
  const double across = (centre.x - picture.extent.xmin) * per_unit;
  const double down = (picture.extent.ymax - centre.y) * per_unit;
  for (int y = first(down); y < picture.height && y + 0.5 <= down + reach; ++y) {
    for (int x = first(across); x < picture.width && x + 0.5 <= across + reach; ++x) {
      const Point p = pixel_centre(picture, x, y);
      if (lattice.hex_at(p) == hex) visit((static_cast<std::size_t>(y) * picture.width) + x, p);
    }
  }
}

}  // namespace hexstock::stages::terrain
