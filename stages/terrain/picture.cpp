#include "stages/terrain/picture.hpp"

#include "stages/terrain/cover.hpp"

namespace hexstock::stages::terrain {

NaturalBiomes blank_picture(const Lattice& lattice) {
  constexpr double kPixelsAcrossHex = 2;
  const double pixel = lattice.size / kPixelsAcrossHex;
  NaturalBiomes picture{.names = {kCoverNames.begin(), kCoverNames.end()}, .extent = lattice.bounds()};
  // A quarter of a pixel keeps the centres off the hexes' sides, where they would belong to either.
  picture.extent.xmin -= pixel / 4;
  picture.extent.ymax += pixel / 4;
  picture.width = static_cast<std::int32_t>(std::ceil(picture.extent.width() / pixel));
  picture.height = static_cast<std::int32_t>(std::ceil(picture.extent.height() / pixel));
  picture.extent.xmax = picture.extent.xmin + (picture.width * pixel);
  picture.extent.ymin = picture.extent.ymax - (picture.height * pixel);
  picture.pixels.resize(static_cast<std::size_t>(picture.width) * picture.height);
  return picture;
}

}  // namespace hexstock::stages::terrain
