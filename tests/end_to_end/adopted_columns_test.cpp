#include <gmock/gmock.h>

#include "end_to_end/world.hpp"

namespace hexstock::test {
namespace {

/// A world on the hexes of another, which stands in for the user's own file.
struct Heir : World {
  Heir() : World("grid: {from: old.gpkg}\n") { old.run(); }

  void adopt() const {
    write("old.gpkg", old.read("world.gpkg"));
    run();
  }
  [[nodiscard]] std::string type_of(const std::string& column) const {
    return value("SELECT max(type) FROM pragma_table_info('hexes') WHERE name = '" + column + "'");
  }

  World old{"grid: {columns: 3, rows: 2}\n"};
};

TEST(AdoptedColumns, KeepTheirTypesAndValues) {
  const std::map<std::string, std::pair<std::string, std::string>> columns = {
      {"seen", {"DATE", "'2024-05-06'"}},
      {"noted", {"DATETIME", "'2024-05-06T07:08:09.250Z'"}},
      {"is_known", {"BOOLEAN", "1"}},
      {"sketch", {"BLOB", "X'3100FF'"}},
      {"serial", {"INTEGER", "9007199254740993"}},
      {"share", {"REAL", "0.1"}},
      {"code", {"TEXT", "'007'"}}};
  const Heir heir;
  for (const auto& [name, column] : columns) {
    heir.old.edit("ALTER TABLE hexes ADD COLUMN " + name + ' ' + column.first);
    heir.old.edit("UPDATE hexes SET " + name + " = " + column.second + " WHERE id = 1");
  }
  heir.adopt();
  for (const auto& [name, column] : columns) {
    EXPECT_EQ(heir.type_of(name), column.first);
    EXPECT_EQ(heir.value("SELECT quote(" + name + ") FROM hexes WHERE id = 1"), column.second);
    EXPECT_EQ(heir.value("SELECT count(" + name + ") FROM hexes"), "1") << name;
  }

  heir.old.edit("UPDATE hexes SET seen = '2025-01-02', sketch = X'00' WHERE id = 1");
  heir.adopt();
  EXPECT_EQ(heir.value("SELECT seen || quote(sketch) FROM hexes WHERE id = 1"), "2025-01-02X'00'");
}

TEST(AdoptedColumns, HoldListsAsJsonAndKeepTimeZones) {
  const World world("grid: {from: hex.geojson}\n");
  world.write("hex.geojson", R"({"type": "Feature",
    "properties": {"id": 1, "ways": [2, 3], "dawn": "06:30:00", "noted": "2024-05-06T07:08:09+02:00"},
    "geometry": {"type": "Polygon", "coordinates":
      [[[-500, 866.025], [500, 866.025], [1000, 0], [500, -866.025], [-500, -866.025], [-1000, 0], [-500, 866.025]]]}})");
  world.run();
  EXPECT_EQ(nlohmann::json::parse(world.value("SELECT ways FROM hexes")), nlohmann::json::parse("[2, 3]"));
  EXPECT_EQ(world.value("SELECT dawn FROM hexes"), "06:30:00");
  EXPECT_EQ(world.value("SELECT noted FROM hexes"), "2024-05-06T07:08:09.000+02:00");
}

TEST(AdoptedColumns, StayAwayOnceDeletedFromBothFiles) {
  const Heir heir;
  heir.old.edit("ALTER TABLE hexes ADD COLUMN area REAL DEFAULT 1.5");
  heir.adopt();
  heir.edit("ALTER TABLE hexes DROP COLUMN area");
  heir.run();
  EXPECT_EQ(heir.value("SELECT min(area) FROM hexes"), "1.5");
  heir.edit("ALTER TABLE hexes DROP COLUMN area");
  heir.old.edit("ALTER TABLE hexes DROP COLUMN area");
  heir.adopt();
  EXPECT_EQ(heir.type_of("area"), "");
}

TEST(AdoptedColumns, MayGrowWhileTheLayerIsDropped) {
  const Heir heir;
  heir.adopt();
  heir.edit("DROP TABLE hexes");
  heir.old.edit("ALTER TABLE hexes ADD COLUMN area REAL DEFAULT 1.5");
  heir.adopt();
  EXPECT_EQ(heir.value("SELECT count(area) FROM hexes"), "6");
}

}  // namespace
}  // namespace hexstock::test
