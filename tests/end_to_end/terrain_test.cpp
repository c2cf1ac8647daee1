#include <gmock/gmock.h>

#include "end_to_end/world.hpp"

namespace hexstock::test {
namespace {

constexpr const char* kWoodedCoast = R"(
seed: 1
output: world.gpkg
grid: {columns: 12, rows: 10, hex_size: 6 mi}
terrain:
  method: transitions
  preset:
    - {hex: 000-000, to: 011-009, terrain: plains}
    - {hex: 004-004, radius: 2, terrain: forest}
    - {hex: 010-000, to: 011-009, terrain: water}
biomes: {}
rivers: {}
landforms: {}
slots: {landmark: {Lair: 100%}}
hexfill: {table: hexfill.csv}
text: {}
)";

constexpr const char* kDens = "id,category,key_prompt\nden,Lair,A den in [@landform ?? the open].\n";

TEST(TerrainTemplates, SmallIsKeyedAroundAHomeVillage) {
  const World world(World::Template{"small"});
  EXPECT_THAT(world.run()["warnings"], testing::IsEmpty());
  EXPECT_EQ(world.value("SELECT count(terrain) FROM hexes"), "127");
  EXPECT_EQ(world.value("SELECT count(DISTINCT hexfill) FROM hexes WHERE hexfill IN ('Settlement', 'Lair', 'Temple')"),
            "3");
  EXPECT_EQ(world.value("SELECT count(*) FROM dungeons"), "4");
  EXPECT_EQ(world.value("SELECT size FROM settlements JOIN hexes ON id = hex_id WHERE label = '006-006'"), "village");
}

TEST(TerrainTemplates, SandboxHasItsFourQuartersAndAHomeTownThatTheConfigCanName) {
  const World world(World::Template{"sandbox"});
  world.replace("world.yaml", "population: 4200", "population: 4200, name: Saltgate");
  EXPECT_THAT(world.run({"--seed", "2"})["warnings"], testing::IsEmpty());
  const auto commonest = [&](const std::string& where) {
    return world.value("SELECT terrain_code FROM hexes WHERE " + where + " GROUP BY 1 ORDER BY count(*) DESC");
  };
  EXPECT_EQ(commonest("col_index >= 54"), "2");
  EXPECT_EQ(commonest("row_index < 10"), "4");
  EXPECT_EQ(commonest("col_index < 14"), "5");
  EXPECT_EQ(commonest("row_index >= 40 AND col_index BETWEEN 24 AND 50"), "7");
  EXPECT_EQ(world.value("SELECT size FROM settlements WHERE name = 'Saltgate'"), "town");
}

TEST(EmptyLayers, TakeTheExtentOfTheMap) {
  const World world("output: world.gpkg\ngrid: {radius: 2, hex_size: 6 mi}\nlandforms: {}\n");
  world.run();
  EXPECT_EQ(world.value("SELECT count(*) FROM landforms"), "0");
  const std::string width = "SELECT max_x - min_x FROM gpkg_contents WHERE table_name = ";
  EXPECT_EQ(world.value(width + "'landforms'"), world.value(width + "'hexes'"));
}

TEST(TerrainEdits, ReachTheBiomeTheDrainageAndTheKey) {
  const World world(kWoodedCoast);
  world.write("hexfill.csv", kDens);
  world.run();
  world.edit("UPDATE hexes SET terrain = 'sea' WHERE label = '009-005'");
  world.edit("UPDATE hexes SET terrain = 'forest' WHERE label = '004-007'");
  world.edit("UPDATE landforms SET name = 'Mirk' WHERE kind = 'forest'");
  world.run();
  const auto at = [&](const std::string& label) {
    return world.value(
        "SELECT printf('%s|%s|%s|%s', biome, water, flows_to > 0, hexfill_text) FROM hexes WHERE label = '" + label +
        "'");
  };
  EXPECT_EQ(at("009-005"), "sea|sea||");
  EXPECT_EQ(at("004-007"), "forest||1|A den in Mirk.");
  EXPECT_EQ(at("001-008"), "grassland||1|A den in the open.");
}

}  // namespace
}  // namespace hexstock::test
