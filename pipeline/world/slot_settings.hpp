#pragma once

#include <map>
#include <optional>
#include <vector>

#include "core/setting.hpp"

namespace hexstock {

/// The `slots` section, which the slots and moods stages share.
struct SlotSettings {
  using Chances = std::map<Name, Chance>;

  /// With none of these three, the built-in table applies.
  std::optional<Chances> landmark;
  std::optional<Chances> hidden;
  std::optional<File> table;
  std::map<Name, int> spacing;
  std::vector<Name> exclude_biomes;
  std::map<Name, std::string> features;
  /// A default has no location, and is passed over in a world that lacks it.
  std::vector<Name> arable = {{"grassland"},
                              {"forest"},
                              {"hills"},
                              {"savanna"},
                              {"steppe"},
                              {"plain"},
                              {"plains"},
                              // The Köppen classes that are farmed.
                              {"Am"},
                              {"Aw"},
                              {"BSh"},
                              {"BSk"},
                              {"Csa"},
                              {"Csb"},
                              {"Cwa"},
                              {"Cwb"},
                              {"Cfa"},
                              {"Cfb"},
                              {"Dsa"},
                              {"Dsb"},
                              {"Dwa"},
                              {"Dwb"},
                              {"Dfa"},
                              {"Dfb"}};

  void fields(Fields& f) {
    f("landmark", landmark,
      "The chance of each category in a land hex's landmark slot, as in {Lair: 18%, Settlement: 12%}");
    f("hidden", hidden,
      "The chance of each category in a land hex's hidden slot, for a site that must be searched for");
    f("table", table,
      "Chances by terrain or biome, which override `landmark` and `hidden` where they apply. With none of the three, "
      "the built-in slots.csv is used");
    f("spacing", spacing,
      "The least distance in hexes between two slots of a category: {Dungeon: 2} keeps them from touching",
      between(0, 1000));
    f("exclude_biomes", exclude_biomes, "Biomes whose slots stay empty");
    f("features", features,
      "The category that a feature of table-made terrain becomes, or `none`. By default a settlement is a Settlement, "
      "a fortification a Fort, a ruin a Ruin, a dungeon a Dungeon and a point of interest Weird");
    f("arable", arable, "The biomes or terrains whose hexes get up to two unnamed villages");
  }
};

}  // namespace hexstock
