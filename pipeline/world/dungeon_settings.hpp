#pragma once

#include <optional>
#include <vector>

#include "core/setting.hpp"

namespace hexstock {

struct RoomSettings {
  int average = 48;

  void fields(Fields& f) { f("average", average, "Rooms in a dungeon, on average", between(3, 500)); }
};

/// The `dungeons` section, which the dungeons and rooms stages share.
struct DungeonSettings {
  std::optional<int> count;
  std::vector<Name> exclude_biomes;
  std::optional<int> spacing;
  std::optional<File> handmade;
  std::optional<RoomSettings> rooms;

  void fields(Fields& f) {
    f("count", count,
      "Dungeons in all, counting those that slots rolled and those placed by hand. By default, one for every 168 land "
      "hexes",
      at_least(0));
    f("exclude_biomes", exclude_biomes, "Biomes in which none is placed");
    f("spacing", spacing,
      "The least distance in hexes between two dungeons: 2 keeps them from touching. `slots.spacing` holds too",
      between(0, 1000));
    f("handmade", handmade, "A table of your own dungeons, each placed once where it fits");
    f("rooms", rooms, "Write `rooms: {}` to key the rooms of every dungeon that is not handmade");
  }
};

}  // namespace hexstock
