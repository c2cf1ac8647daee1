#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "core/stored_world.hpp"
#include "publish/look/audience.hpp"
#include "world/biomes.hpp"
#include "world/slots.hpp"
#include "world/terrain.hpp"

namespace hexstock::publish {

// What every export is made from. A key holds only what its audience may read, so no format has to hide anything.

struct Fact {
  std::string label;
  std::string value;
  bool needs_label = true;  ///< "Aurta River" does not.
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
  std::string name;   ///< Of a settlement or dungeon.
  std::string title;  ///< Its name, else its entry's title, else its category.
  std::string text;
  std::vector<Fact> facts;

  std::optional<std::int64_t> population;
  std::string settlement_key;
  std::string settlement_text;  ///< Empty when `text` says the same.

  std::vector<Room> rooms;  ///< By level, then number.
  std::vector<RoomLink> links;
};

enum class Part : std::uint8_t {
  absent,    ///< Deleted, or far from the chosen region.
  backdrop,  ///< Around the chosen region: on the map, but not in the key.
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
  std::string mood;
  std::string notes;
  std::vector<Fact> facts;
  std::vector<Site> sites;

  [[nodiscard]] bool is_land() const { return part != Part::absent && water == Water::none; }
  /// The key leaves out water that has no region and nothing in it.
  [[nodiscard]] bool has_heading() const {
    return part == Part::keyed && (water == Water::none || !region.empty() || !sites.empty() || !notes.empty());
  }
};

struct Encounter {
  std::int64_t roll_min = 0;
  std::int64_t roll_max = 0;
  std::string text;
  HexIndex source = kNoHex;
};

struct Rumour {
  std::string row_key;
  std::string text;
  std::optional<bool> is_true;
  HexIndex target = kNoHex;
};

/// A region, or the hexes that belong to none.
struct Chapter {
  std::string name;
  bool is_region = true;
  std::vector<HexIndex> hexes;  ///< Those that have a heading.
  std::vector<Encounter> encounters;
  std::vector<Rumour> rumours;
};

/// A river, road or crossing.
struct Feature {
  std::string name;
  std::string kind;
  std::int64_t size = 0;  ///< A river's, from 1 to 5.
  Geometry geometry;
};

struct WorldKey {
  std::string title;
  Audience audience = Audience::referee;
  Grid grid;
  std::vector<Biome> legend;
  std::vector<TerrainKind> terrains;
  double sea_level = 0;
  PerHex<KeyHex> hexes;
  std::vector<Chapter> chapters;  ///< Regions by name, then the rest.
  std::vector<Feature> rivers;
  std::vector<Feature> roads;
};

/// A landmark's text as it was generated, and again with all that it says of a hidden site blanked out.
struct Retelling {
  std::string told;
  std::string veiled;
};

struct Selection {
  std::string title;   ///< Of the whole world.
  std::string region;  ///< Empty for all.
  Audience audience = Audience::referee;
  bool is_titles_only = false;  ///< Leaves out the texts of sites.
  /// The landmarks that point to a hidden site. Players lose the sentences that differ, and all rumours of them.
  std::map<HexIndex, Retelling> clues;
};

/// Throws Error when the world has no such region.
WorldKey read_key(const StoredWorld& world, const Selection& selection);

}  // namespace hexstock::publish
