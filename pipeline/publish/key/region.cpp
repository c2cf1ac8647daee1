#include <fmt/core.h>

#include <algorithm>

#include "core/error.hpp"
#include "publish/key/rows.hpp"

namespace hexstock::publish {
namespace {

Chapter take_chapter(WorldKey& key, const std::string& name) {
  std::vector<std::string> known;
  for (Chapter& chapter : key.chapters) {
    if (!chapter.is_region) continue;
    if (same_name(chapter.name, name)) return std::move(chapter);
    known.push_back(chapter.name);
  }
  throw Error(fmt::format("The world has no region {}. {}", in_quotes(name),
                          known.empty() ? "It has no regions at all, so leave out --region." : suggest(name, known)));
}

/// The parts of the features that lie on the map.
std::vector<Feature> clipped(const std::vector<Feature>& features, const WorldKey& key) {
  const auto is_shown = [&](Point point) {
    const HexIndex h = key.grid.index_of(key.grid.lattice().hex_at(point));
    return h != kNoHex && key.hexes[h].part != Part::absent;
  };
  std::vector<Feature> parts;
  for (const Feature& feature : features) {
    const Line* line = std::get_if<Line>(&feature.geometry);
    if (line == nullptr) continue;
    for (auto start = std::ranges::find_if(*line, is_shown); start != line->end();) {
      const auto end = std::find_if_not(start, line->end(), is_shown);
      parts.push_back({feature.name, feature.kind, feature.size, Line(start, end)});
      start = std::find_if(end, line->end(), is_shown);
    }
  }
  return parts;
}

}  // namespace

void keep_region(WorldKey& key, const std::string& name) {
  constexpr int kMargin = 12;
  Chapter chapter = take_chapter(key, name);
  Box around;
  for (const HexIndex h : chapter.hexes) around.add(key.grid.centre(h));
  const double reach = kMargin * key.grid.lattice().size;
  for (HexIndex h = 0; h < key.grid.size(); ++h) {
    KeyHex& hex = key.hexes[h];
    if (hex.part == Part::absent || std::ranges::binary_search(chapter.hexes, h)) continue;
    const Point at = key.grid.centre(h);
    const bool is_near = at.x > around.xmin - reach && at.x < around.xmax + reach && at.y > around.ymin - reach &&
                         at.y < around.ymax + reach;
    hex = is_near ? KeyHex{Part::backdrop, hex.water, hex.elevation, hex.biome, hex.terrain, hex.region, hex.landform}
                  : KeyHex{};
  }
  key.rivers = clipped(key.rivers, key);
  key.roads = clipped(key.roads, key);
  key.title = chapter.name;
  key.chapters = {std::move(chapter)};
}

}  // namespace hexstock::publish
