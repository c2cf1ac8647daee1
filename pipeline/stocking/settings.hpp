#pragma once

#include <cstdint>
#include <optional>

#include "core/setting.hpp"

namespace hexstock::stocking {

/// The furthest that anything roams, in hexes.
inline constexpr int kLongestRange = 1000;

enum class Fill : std::uint8_t { all, minimums };

/// The `hexfill` section, which the entries and hexfill stages share.
struct HexfillSettings {
  File table = File::built_in("hexfill.csv");
  int default_min = 1;
  Fill fill = Fill::all;
  bool keep_placed = false;

  void fields(Fields& f) {
    f("table", table, "The entries that fill the slots, as CSV, TSV, XLSX or ODS");
    f("default_min", default_min, "How many times an entry must be placed when its `min` is blank", at_least(0));
    f("fill", fill, "`minimums` places each entry only its `min` times, and leaves the other slots for later",
      one_of({"all", "minimums"}));
    f("keep_placed", keep_placed, "Leave every placed entry where it is, and fill only the empty slots");
  }
};

struct EncounterSettings {
  Die die{100};
  std::optional<int> rows;
  int range = 3;
  std::optional<File> bestiary;

  void fields(Fields& f) {
    f("die", die, "The die that each region's table is rolled with");
    f("rows", rows,
      "The most rows in a table, by default one for each face. With fewer, the likelier rows get more faces",
      at_least(1));
    f("range", range, "How many hexes a placed entry roams when its `range` is blank", between(0, kLongestRange));
    f("bestiary", bestiary, "A table of wanderers with no lair, added by each region's mix of biomes");
  }
};

}  // namespace hexstock::stocking
