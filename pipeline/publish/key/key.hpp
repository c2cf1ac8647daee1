#pragma once

#include <algorithm>
#include <compare>
#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/shown_layers.hpp"
#include "world/biomes.hpp"
#include "world/local_odds.hpp"
#include "world/play.hpp"
#include "world/slots.hpp"
#include "world/terrain.hpp"

namespace hexstock::publish {

// What every export is made from. A key holds only what its audience may read, so no format has to hide anything.

struct Fact {
  std::string label;
  std::string value;
  bool needs_label = true;  ///< "Aurta River" does not.
  HexIndex hex = kNoHex;    ///< The hex whose label the value is.
  std::string page;         ///< The id of the page that the value names. The key may lack that page.
  std::string remark;       ///< What is quoted from the linked row.
  bool is_outside = false;  ///< Its hex lies outside the area of the key.

  friend bool operator==(const Fact&, const Fact&) = default;
};

/// A cell of the world.
struct Address {
  std::string layer;
  std::string column;
  std::string row_key;  ///< Empty for a row that the user added.

  friend auto operator<=>(const Address&, const Address&) = default;
};

/// The text of a prose column.
struct Passage {
  std::string title;  ///< Empty for the main text of a thing.
  std::string text;
  Address address;
};

struct KeyRow {
  std::int64_t first_roll = 0;
  std::int64_t last_roll = 0;
  std::string text;
  std::vector<Fact> facts;  ///< Those that are hexes come last.
  HexIndex about = kNoHex;  ///< The hex that it speaks of, where the audience may know it.
  /// Another page that has this same row, so that a book need print it only once.
  std::optional<Fact> also_on;
  bool is_heard = false;
};

/// The rows that one layer has for a chapter or a page.
struct KeyTable {
  enum class Rolls : std::uint8_t { none, one_each, ranges };

  std::string title;
  std::string text_title;
  std::string roll_button;
  Rolls rolls = Rolls::none;
  std::vector<KeyRow> rows;
  bool is_index = false;  ///< Its rows only point to what the key tells elsewhere.
};

/// A thing that is not tied to one hex, such as a faction.
struct Page {
  std::string id;  ///< The same in every export, and safe in a link.
  std::string name;
  std::vector<Fact> facts;
  std::vector<Passage> passages;
  std::vector<KeyTable> tables;
  std::vector<HexIndex> hexes;  ///< Where its row lies.
  std::optional<Slot> slot;     ///< Of the site where it lives, whose entry tells of it too.
};

struct PageList {
  std::string layer;
  std::string title;
  std::vector<Page> pages;  ///< By name.
  /// Whether its names are links wherever a text has them. A faction's is, and a kind of creature's is not.
  bool has_proper_names = false;
};

struct Room {
  std::string row_key;  ///< Empty for a row that the user added.
  std::int64_t number = 0;
  std::int64_t level = 1;
  std::string name;
  std::string text;
  bool is_entrance = false;
  std::optional<std::int64_t> x;
  std::optional<std::int64_t> y;
  std::vector<Fact> facts;
};

struct RoomLink {
  std::int64_t from = 0;
  std::int64_t to = 0;
  std::string kind;
};

/// What one slot holds.
struct Site {
  Slot slot = Slot::landmark;
  std::string category;
  std::string name;  ///< Of a settlement or dungeon.
  Address name_cell;
  std::string title;  ///< Its name, else its entry's title, else its category.
  std::string text;
  std::vector<Fact> facts;
  std::vector<Passage> passages;  ///< Without one that `text` begins with.
  std::optional<std::int64_t> population;
  std::string size;                 ///< Of a settlement.
  std::vector<PageList> residents;  ///< Short forms of pages, which the key may lack. A leader comes first.

  std::vector<Room> rooms;  ///< By level, then number.
  std::vector<RoomLink> links;

  std::string own_title;  ///< Its entry's title or the user's, as it was typed. May be empty.
  /// For players: `text` is what a traveller sees from outside, and its first words are the title of a nameless site.
  bool is_glance = false;
  std::string glance;  ///< Holds the glance until `withhold_places` moves it to `text`.
  bool is_cleared = false;
};

enum class Part : std::uint8_t {
  absent,    ///< Deleted, far from the chosen area, or unknown to the players.
  backdrop,  ///< Around the chosen area: on the map, but not in the key.
  keyed,
};

struct KeyHex {
  Part part = Part::absent;
  Water water = Water::none;
  std::optional<double> elevation;
  std::string biome;
  std::string terrain;
  std::string region;
  std::string landform;
  std::string district;
  std::string realm;
  std::string mood;
  std::string notes;
  std::vector<Fact> facts;
  std::vector<Passage> passages;
  std::vector<Site> sites;
  Explored explored = Explored::no;
  bool is_passed_over = false;  ///< By `Selection::is_keyed_only`.

  [[nodiscard]] bool is_land() const { return part != Part::absent && water == Water::none; }
  [[nodiscard]] bool is_stocked() const { return !sites.empty() || !notes.empty() || !passages.empty(); }
  /// Whether it is in a chapter, and so has its number on maps. Water that has nothing in it is not.
  [[nodiscard]] bool has_number() const {
    return part == Part::keyed &&
           (water == Water::none || is_stocked() || std::ranges::any_of(facts, &Fact::needs_label));
  }
  [[nodiscard]] bool has_heading() const { return has_number() && !is_passed_over; }
};

/// A region, a district, or the hexes that belong to no region.
struct Chapter {
  std::string name;
  bool is_region = true;
  std::string id;                 ///< Only a district has one. Texts link to it as they do to a page.
  std::vector<HexIndex> hexes;    ///< Those that have a number, its districts' included.
  std::vector<HexIndex> entries;  ///< Those that it keys itself.
  std::vector<Fact> facts;
  std::vector<Passage> passages;
  std::vector<KeyTable> tables;

  [[nodiscard]] bool is_district() const { return !id.empty(); }
};

/// A river or road, for maps.
struct Feature {
  std::string name;
  std::string kind;
  std::int64_t size = 0;  ///< A river's, from 1 to 5.
  Geometry geometry;
};

/// A realm, for maps.
struct KeyRealm {
  std::string name;
  HexIndex capital = kNoHex;
  std::uint32_t tint = 0;  ///< 0xRRGGBB
};

struct WorldKey {
  std::string title;
  Audience audience = Audience::referee;
  Grid grid;
  std::vector<Biome> legend;
  std::vector<TerrainKind> terrains;
  double sea_level = 0;
  PerHex<KeyHex> hexes;
  std::vector<Chapter> chapters;  ///< Regions by name, then the rest. Each is followed by its districts.
  std::vector<PageList> lists;
  /// The names of the pages and districts that were left out, so that texts do not link them to a town of a like name.
  std::vector<std::string> plain_names;
  std::vector<Feature> rivers;
  std::vector<Feature> roads;
  std::vector<KeyRealm> realms;  ///< By name. Some may lie off the map of one region.
  /// Set only for the referee of a world with local encounters. It is costly, and only the atlas calls it.
  std::function<LocalOddsOf()> load_local_odds;
  bool is_explored = false;  ///< It holds only what the players know.
  bool is_area = false;      ///< It is of a region, a district, a realm, or the hexes around one.
  bool is_booklet = false;   ///< It is of the hexes around one, so one map serves all of its chapters.

  [[nodiscard]] bool is_outside(HexIndex h) const { return is_area && hexes[h].part != Part::keyed; }
  /// The districts that follow a chapter. A district has none.
  [[nodiscard]] std::span<const Chapter> districts_of(std::size_t chapter) const;
};

/// A landmark's text as it was generated, and again with all that it says of a hidden site blanked out.
struct Retelling {
  std::string told;
  std::string veiled;
  HexIndex hidden_site = kNoHex;
};

struct Selection {
  std::string title;   ///< Of the whole world.
  std::string region;  ///< Empty for all.
  Audience audience = Audience::referee;
  bool is_titles_only = false;  ///< Leaves out the texts of sites.
  /// The landmarks that point to a hidden site. Players lose the sentences that differ, and all rumours of them,
  /// until they have found it.
  std::map<HexIndex, Retelling> clues;
  /// More columns for the referee to read, such as their own.
  std::vector<std::string> columns;
  // In place of `region`.
  std::string district;
  std::string realm;
  std::string around;  ///< A hex, by label or id.
  std::int64_t radius = 0;

  bool is_explored = false;    ///< For players: only what they have seen, visited, found and heard.
  bool is_keyed_only = false;  ///< Gives no entry to a hex with only its ground to tell of.
};

/// Throws Error when the world has no such area or hex, or no such column.
WorldKey read_key(const StoredWorld& world, const Layers& layers, const Selection& selection);

}  // namespace hexstock::publish
