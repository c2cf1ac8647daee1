#include <cmath>

#include "io/maps/disk_maps.hpp"
#include "io/maps/projection.hpp"
#include "io/maps/vector_layer.hpp"

namespace hexstock::io {
namespace {

/// No drawn line has so long a side. A projection makes one where it tears, on the far side of the Earth.
constexpr double kTearInMetres = 5e6;

/// The line on the map, in pieces where some of it has no place there.
void add_projected(Line line, Projection& to_grid, double tear, std::vector<Line>& pieces) {
  to_grid.apply(line);
  bool is_broken = true;
  for (std::size_t i = 1; i < line.size(); ++i) {
    const Point side = line[i] - line[i - 1];
    const bool is_sound = std::abs(side.x) < tear && std::abs(side.y) < tear;
    if (is_sound && is_broken) pieces.push_back({line[i - 1]});
    if (is_sound) pieces.back().push_back(line[i]);
    is_broken = !is_sound;
  }
}

}  // namespace

Features DiskMaps::lines(const MapFile& file, const std::optional<Name>& field, const Crs& crs) const {
  const VectorLayer layer(file, Shapes::lines);
  Features all = layer.read(field ? std::vector{layer.column(*field)} : std::vector<int>{});
  Projection to_grid(crs, layer.crs(), Projection::Way::to_grid, file);
  if (to_grid.is_identity()) return all;
  for (Feature& feature : all.features) {
    std::vector<Line> pieces;
    for (Line& line : feature.lines)
      add_projected(std::move(line), to_grid, kTearInMetres / crs.metres_per_unit, pieces);
    feature.lines = std::move(pieces);
  }
  return all;
}

}  // namespace hexstock::io
