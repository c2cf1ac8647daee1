#include <algorithm>

#include "publish/key/rows.hpp"

namespace hexstock::publish {
namespace {

/// A point that the user added may have no hex_id.
HexIndex home_of(const Record& record, const Grid& grid) {
  const HexIndex h = record.hex(grid, "hex_id");
  const Point* point = std::get_if<Point>(&record.row().geometry);
  return h == kNoHex && point != nullptr ? grid.index_of(grid.lattice().hex_at(*point)) : h;
}

/// The site that a row describes. It is added when its slot is empty, and null when its hex is off the map.
Site* site_of(const Record& record, WorldKey& key, const char* category) {
  const HexIndex h = home_of(record, key.grid);
  if (h == kNoHex || key.hexes[h].part == Part::absent) return nullptr;
  const Slot slot = same_name(record.text("slot"), name_of(Slot::hidden)) ? Slot::hidden : Slot::landmark;
  std::vector<Site>& sites = key.hexes[h].sites;
  if (record.text("slot").empty()) {
    // Or a room that the user added to a hidden dungeon would put a landmark on the players' map.
    const auto fitting =
        std::ranges::find_if(sites, [&](const Site& site) { return same_name(site.category, category); });
    if (fitting != sites.end()) return &*fitting;
  }
  const auto place = std::ranges::lower_bound(sites, slot, {}, &Site::slot);
  if (place != sites.end() && place->slot == slot) return &*place;
  return &*sites.insert(place, {.slot = slot, .category = category, .title = category});
}

void take_name(Site& site, const Record& record) {
  site.name = record.name("name");
  if (!site.name.empty()) site.title = site.name;
}

void read_settlement(Site& site, const Record& record) {
  take_name(site, record);
  site.population = record.integer("population").value_or(0);
  site.settlement_key = record.row().key;
  if (std::string text = record.text("text"); text != site.text) site.settlement_text = std::move(text);
  record.add_fact(site.facts, "Size", "size");
  record.add_fact(site.facts, "Population", "population");
  record.add_fact(site.facts, "Folk", "species");
  record.add_fact(site.facts, "Leader", "leader");
  record.add_fact(site.facts, "Services", "services");
}

void read_dungeon(Site& site, const Record& record, Audience audience) {
  take_name(site, record);
  if (audience == Audience::players) return;
  record.add_fact(site.facts, "Level", "level");
  record.add_fact(site.facts, "Handmade", "handmade");
  record.add_fact(site.facts, "See", "reference");
}

void read_room(Site& site, const Record& record) {
  site.rooms.push_back({.row_key = record.row().key,
                        .number = record.integer("room").value_or(0),
                        .level = record.integer("level").value_or(1),
                        .name = record.name("name"),
                        .text = record.text("text"),
                        .is_entrance = !record.text("entrance").empty() && record.text("entrance") != "0",
                        .x = record.integer("x"),
                        .y = record.integer("y")});
}

void read_link(Site& site, const Record& record) {
  site.links.push_back(
      {record.integer("from_room").value_or(0), record.integer("to_room").value_or(0), fold(record.name("kind"))});
}

}  // namespace

void read_places(const StoredWorld& world, WorldKey& key) {
  const auto read = [&](const char* layer, const char* category, auto&& take) {
    for_each_record(world, layer, [&](const Record& record) {
      if (Site* site = site_of(record, key, category)) take(*site, record);
    });
  };
  read("settlements", kSettlement, read_settlement);
  read("dungeons", kDungeon, [&](Site& site, const Record& record) { read_dungeon(site, record, key.audience); });
  read("dungeon_rooms", kDungeon, read_room);
  read("dungeon_links", kDungeon, read_link);
  for (KeyHex& hex : key.hexes) {
    for (Site& site : hex.sites) {
      std::ranges::stable_sort(site.rooms, {}, [](const Room& room) { return std::pair(room.level, room.number); });
      std::ranges::stable_sort(site.links, {}, [](const RoomLink& link) { return std::pair(link.from, link.to); });
    }
  }
}

}  // namespace hexstock::publish
