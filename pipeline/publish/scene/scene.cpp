#include "publish/scene/scene.hpp"

#include <map>

#include "core/names.hpp"

namespace hexstock::publish {

std::array<Point, kSides> Scene::corners() const {
  std::array<Point, kSides> corners = lattice.corners({});
  for (Point& corner : corners) corner = Point{corner.x, -corner.y} - centre({});
  return corners;
}

Point in_scene(const Grid& grid, Point point) {
  const Point offset = (point - grid.lattice().origin) * (1 / grid.lattice().size);
  return {offset.x, -offset.y};
}

std::vector<HexIndex> shown_hexes(const WorldKey& key) {
  std::vector<HexIndex> hexes;
  for (HexIndex h = 0; h < key.grid.size(); ++h) {
    if (key.hexes[h].part != Part::absent) hexes.push_back(h);
  }
  return hexes;
}

Box box_around(const WorldKey& key, const std::vector<HexIndex>& hexes) {
  Box box;
  for (const HexIndex h : hexes) {
    for (const Point corner : key.grid.lattice().corners(key.grid.hex(h))) box.add(in_scene(key.grid, corner));
  }
  return box.empty() ? Box{0, 0, 1, 1} : box;
}

std::vector<Swatch> site_swatches(const WorldKey& key, const std::vector<HexIndex>& hexes) {
  std::map<std::string, std::string> categories;
  bool has_hidden = false;
  for (const HexIndex h : hexes) {
    for (const Site& site : key.hexes[h].sites) {
      categories.try_emplace(fold(site.category), site.category);
      has_hidden = has_hidden || site.slot == Slot::hidden;
    }
  }
  std::vector<Swatch> swatches;
  swatches.reserve(categories.size() + 1);
  for (const auto& [folded, name] : categories) swatches.push_back({name, kNoColour, &site_icon(name)});
  if (has_hidden) swatches.push_back({"Hidden", kNoColour, &secret_badge()});
  return swatches;
}

Scene make_scene(const WorldKey& key) {
  Scene scene{key.grid.lattice(), make_tiles(key), make_ways(key), make_captions(key)};
  scene.lattice.size = 1;
  scene.lattice.origin = {};
  return scene;
}

}  // namespace hexstock::publish
