#pragma once

#include <gmock/gmock.h>

#include <map>
#include <string>
#include <vector>

#include "core/parallel.hpp"
#include "stages/terrain/stage.hpp"
#include "support/fixtures.hpp"

namespace hexstock::stages::terrain {

/// Runs the terrain stage on settings, files and pins that a test sets.
struct Workshop {
  Workshop(Method method, int columns, int rows) : grid(test::plain_grid(columns, rows)) { settings.method = method; }

  Outputs make(std::uint64_t seed = 1) {
    const Dice dice(seed);
    Context context{.files = &files};
    const LandPins land_pins{&pins["elevation"], &pins["terrain"], &pins["terrain_code"], &pins["water"],
                             &pins["features"]};
    Outputs out = run(settings, {.grid = &grid, .dice = &dice, .deleted = &deleted, .pins = land_pins}, context);
    warnings = context.remarks.warnings;
    return out;
  }

  std::string faults() {
    return test::error_of([&] { make(); });
  }
  void use_table(std::string text) { settings.table = files.add("rules.csv", std::move(text)); }
  void preset(Hex hex, const std::string& terrain) {
    settings.preset.push_back({.hex = {label_of(hex)}, .terrain = {terrain}});
  }

  Grid grid;
  Settings settings;
  test::MemoryFiles files;
  std::map<std::string, HexPins> pins;
  std::vector<std::string> deleted;
  std::vector<std::string> warnings;
};

inline const std::string& name_at(const Outputs& out, HexIndex h) { return out.terrain.at(h)->name; }
inline Ground ground_at(const Outputs& out, HexIndex h) { return out.terrain.at(h)->ground; }

inline std::vector<std::string> terrain_names(const Outputs& out) {
  return parallel_map(out.terrain.kind.size(), [&](HexIndex h) { return name_at(out, h); });
}

/// The share of the grid's hexes for which `holds`.
double share_of(const Grid& grid, auto&& holds) {
  double count = 0;
  for (HexIndex h = 0; h < grid.size(); ++h) count += holds(h) ? 1 : 0;
  return count / grid.size();
}

/// Ground rules in which each table gives its own kind alone.
inline std::string pure_tables(const std::string& more = "") {
  return "table,weight,terrain,code\nA1,1,plain,3\nA2,1,ocean,2\nA3,1,plain,3\nA4,1,forest,4\nA5,1,mountain,5\n"
         "A6,1,desert,6\nA7,1,wetland,7\n" +
         more;
}

}  // namespace hexstock::stages::terrain
