#include "publish/key/key.hpp"

#include <algorithm>
#include <map>

#include "core/error.hpp"
#include "publish/key/rows.hpp"

namespace hexstock::publish {
namespace {

std::vector<Feature> read_features(const StoredWorld& world, const std::string& layer) {
  std::vector<Feature> features;
  for_each_record(world, layer, [&](const Record& record) {
    features.push_back(
        {record.name("name"), fold(record.name("kind")), record.integer("size").value_or(2), record.row().geometry});
  });
  return features;
}

/// Tells each hex which named lines and points lie in it.
void note_features(WorldKey& key, const std::vector<Feature>& features, const std::string& label) {
  for (const Feature& feature : features) {
    const Point* point = std::get_if<Point>(&feature.geometry);
    const Line* line = std::get_if<Line>(&feature.geometry);
    if (feature.name.empty() || (point == nullptr && line == nullptr)) continue;
    for (const Point at : line != nullptr ? *line : Line{*point}) {
      const HexIndex h = key.grid.index_of(key.grid.lattice().hex_at(at));
      if (h == kNoHex || key.hexes[h].water == Water::sea) continue;
      std::vector<Fact>& facts = key.hexes[h].facts;
      const auto is_same = [&](const Fact& fact) { return fact.label == label && fact.value == feature.name; };
      if (std::ranges::none_of(facts, is_same)) facts.push_back({label, feature.name, false});
    }
  }
}

void read_tables(const StoredWorld& world, const Grid& grid, std::map<std::string, Chapter>& chapters) {
  const auto for_each_in_region = [&](const char* layer, auto&& visit) {
    for_each_record(world, layer, [&](const Record& record) {
      if (const auto found = chapters.find(fold(record.name("region"))); found != chapters.end())
        visit(found->second, record);
    });
  };
  for_each_in_region("encounters", [&](Chapter& chapter, const Record& record) {
    const std::int64_t least = record.integer("roll_min").value_or(0);
    chapter.encounters.push_back(
        {least, record.integer("roll_max").value_or(least), record.text("text"), record.hex(grid, "hex_id")});
  });
  for_each_in_region("rumours", [&](Chapter& chapter, const Record& record) {
    const auto truth = record.integer("is_true");
    chapter.rumours.push_back({record.row().key, record.text("text"), truth ? std::optional(*truth != 0) : std::nullopt,
                               record.hex(grid, "hex_id")});
  });
}

std::vector<Chapter> read_chapters(const StoredWorld& world, const WorldKey& key) {
  std::map<std::string, Chapter> by_name{{"", {}}};
  for (HexIndex h = 0; h < key.grid.size(); ++h) {
    const KeyHex& hex = key.hexes[h];
    if (hex.part == Part::absent) continue;
    Chapter& chapter = by_name[fold(hex.region)];
    if (chapter.hexes.empty()) chapter.name = hex.region;
    chapter.hexes.push_back(h);
  }
  read_tables(world, key.grid, by_name);
  std::vector<Chapter> chapters;
  for (auto& [name, chapter] : by_name) {
    std::ranges::stable_sort(chapter.encounters, {}, &Encounter::roll_min);
    chapters.push_back(std::move(chapter));
  }
  chapters.front().name = chapters.size() == 1 ? key.title : "Beyond the regions";
  chapters.front().is_region = false;
  std::ranges::rotate(chapters, chapters.begin() + 1);
  return chapters;
}

/// This comes after secrets are withheld, so that a heading does not give one away.
void drop_empty_water(WorldKey& key) {
  Chapter& rest = key.chapters.back();
  if (rest.is_region) return;
  std::erase_if(rest.hexes, [&](HexIndex h) { return !key.hexes[h].has_heading(); });
  if (rest.hexes.empty()) key.chapters.pop_back();
}

}  // namespace

WorldKey read_key(const StoredWorld& world, const Selection& selection) {
  std::optional<Grid> grid = world.value(key::grid);
  if (!grid) throw Error("The world has no grid yet. Run \"hexstock run\" first.");
  WorldKey key{.title = printable(selection.title), .audience = selection.audience, .grid = std::move(*grid)};
  if (auto biomes = world.value(key::biomes)) key.legend = std::move(biomes->legend);
  if (auto terrain = world.value(key::terrain)) {
    key.terrains = std::move(terrain->kinds);
    key.sea_level = terrain->sea_level;
  }
  read_hexes(world, key);
  read_places(world, key);
  key.rivers = read_features(world, "rivers");
  key.roads = read_features(world, "roads");

  note_features(key, key.rivers, "River");
  note_features(key, key.roads, "Road");
  note_features(key, read_features(world, "crossings"), "Crossing");
  key.chapters = read_chapters(world, key);

  if (selection.audience == Audience::players) withhold_secrets(key, selection.clues);
  if (selection.is_titles_only) withhold_texts(key);
  if (!selection.region.empty()) keep_region(key, selection.region);
  drop_empty_water(key);
  return key;
}

}  // namespace hexstock::publish
