#pragma once

#include "end_to_end/world.hpp"

namespace hexstock::test {

/// A small world with every kind of layer and tables of its own, which has been run once.
class Vale : public World {
 public:
  Vale() : World(kConfig) {
    write("hexfill.csv", kHexfill);
    write("prompts.txt", kPrompts);
    run();
  }

  /// The label of the nth hex that meets a condition in SQL.
  [[nodiscard]] std::string hex_where(const std::string& condition, int n = 0) const {
    return value("SELECT label FROM hexes WHERE " + condition + " ORDER BY label LIMIT 1 OFFSET " + std::to_string(n));
  }
  [[nodiscard]] std::string lair(int n = 0) const { return hex_where("hexfill_entry IN ('den', 'nest')", n); }
  [[nodiscard]] Record hex(const std::string& label) const { return content().at("hexes " + label); }
  void set(const std::string& label, const std::string& assignments) const {
    edit("UPDATE hexes SET " + assignments + " WHERE label = '" + label + "'");
  }

 private:
  static constexpr const char* kConfig = R"(seed: 1
grid: {columns: 20, rows: 16}
terrain: {method: continent, land: 70%}
biomes: {}
regions: {count: 3}
rivers: {}
slots:
  landmark: {Lair: 30%, Settlement: 8%, Weird: 20%}
  hidden: {Lair: 10%}
hexfill: {table: hexfill.csv, keep_placed: false}
text: {tables: [prompts.txt]}
dungeons: {count: 4, rooms: {average: 6}}
settlements: {}
roads: {}
encounters: {die: d20}
rumours: {}
)";
  static constexpr const char* kHexfill = R"(id,category,weight,min,max,key_prompt,encounter_prompt
den,Lair,3,1,,A den of [1d100] [beast.s] near [nearest Dungeon ?? nothing].,[beast.a]
nest,Lair,2,1,,A nest of [1d100] [beast.s] in [@region ?? the wild].,[1d6 beast]
dragon,Lair,1,1,1,The dragon.,the dragon
market,Settlement,1,1,,A market of [1d100] stalls.,
stones,Weird,1,1,,[1d100] stones on the way to [nearest Settlement ?? nowhere].,
)";
  static constexpr const char* kPrompts = ">>beast\nowl\nbear\nwolf\n";
};

}  // namespace hexstock::test
