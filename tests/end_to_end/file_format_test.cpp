#include <gmock/gmock.h>

#include <filesystem>

#include "end_to_end/vale.hpp"

namespace hexstock::test {
namespace {

using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

/// A world as the first release left it, less its cache and styles. Never write it anew: users' files will not be.
/// One cell of each layer reads "Mine". It also has a deleted hex and rumour, a moved settlement, a lock on a hex
/// and on a region, a reroll, and an edit of 003-003 that no run has seen.
struct FormatOne : World {
  FormatOne() : World("") {
    std::filesystem::copy(source_file("tests/end_to_end/format_1"), path(),
                          std::filesystem::copy_options::overwrite_existing | std::filesystem::copy_options::recursive);
  }
  [[nodiscard]] std::vector<Record> pins() const {
    return rows("SELECT * FROM hexstock_pins WHERE (layer, row_key) != ('hexes', '003-003') ORDER BY 1, 2, 4");
  }
};

TEST(FormatOne, ShowsTheEditsThatWereMadeAndNoOthers) {
  const FormatOne world;
  const std::vector<Record> pins = world.pins();
  world.run();
  EXPECT_EQ(world.pins(), pins);
  EXPECT_EQ(
      world.value("SELECT group_concat(column_name) FROM hexstock_pins WHERE layer = 'hexes' AND row_key = '003-003'"),
      "mood");
  EXPECT_EQ(world.value("SELECT times FROM hexstock_rerolls"), "1");
}

TEST(FormatOne, KeepsEachEditOnARowThatTheStagesStillGive) {
  const FormatOne world;
  const auto before = world.content();
  EXPECT_THAT(world.run()["warnings"].dump(), Not(HasSubstr("no longer has")));
  const auto after = world.content();
  ASSERT_THAT(world.pins(), Not(IsEmpty()));
  for (const Record& pin : world.pins()) {
    const std::string row = pin.at("layer") + ' ' + pin.at("row_key");
    const std::string column = pin.at("column_name") == "(geometry)" ? "geom" : pin.at("column_name");
    if (column == "(deleted)") {
      EXPECT_FALSE(after.contains(row)) << row;
    } else {
      EXPECT_EQ(after.at(row).at(column), before.at(row).at(column)) << row;
    }
  }
}

TEST(FormatOne, KeepsItsLockedRegionUnderANewSeed) {
  const FormatOne world;
  const auto canon = [&] {
    const std::string in_region = " WHERE region = (SELECT name FROM regions WHERE locked) ORDER BY fid";
    return std::pair(world.rows("SELECT label, biome, hexfill_text FROM hexes" + in_region),
                     world.rows("SELECT roll_min, text FROM encounters" + in_region));
  };
  const auto before = canon();
  ASSERT_THAT(before.second, Not(IsEmpty()));
  world.run({"--seed", "2"});
  EXPECT_EQ(canon(), before);
}

TEST(AnotherRelease, RunsEveryStageOnceWhateverOnlyNamesAndDropsTheOldCache) {
  const Vale vale;
  const auto before = vale.content();
  vale.edit("UPDATE hexstock_state SET name = 'cache/index/0.0.1' WHERE name LIKE 'cache/index/%'");
  vale.edit("INSERT INTO hexstock_state VALUES ('cache/values/bygone/value', X'00')");
  EXPECT_TRUE(vale.ran({"--only", "terrain"}).contains("rumours"));
  EXPECT_THAT(vale.ran({"--only", "terrain"}), IsEmpty());
  EXPECT_EQ(differences(before, vale.content()), "");
  EXPECT_THAT(vale.rows("SELECT name FROM hexstock_state WHERE name LIKE '%0.0.1' OR name LIKE '%bygone%'"), IsEmpty());
}

TEST(Ledger, ThatIsDamagedOrHasALaterReleasesColumnIsRefusedUntouched) {
  const Vale vale;
  const std::string sound = vale.read("world.gpkg");
  for (const auto& [sql, advice] : {
           std::pair("UPDATE hexstock_state SET value = X'0100000001000000' WHERE name = 'ledger/hexes/biome'",
                     "damaged"),
           {"UPDATE hexstock_state SET value = substr(value, 1, 20) WHERE name = 'ledger/grid'", "damaged"},
           {"DELETE FROM hexstock_state", "damaged"},
           {"UPDATE hexstock_state SET value = X'000000000000000001000000030000006E6577' WHERE name = 'ledger/roads/'",
            "a newer Hexstock wrote the column new of roads"},
       }) {
    vale.write("world.gpkg", sound);
    vale.edit(sql);
    const std::string before = vale.read("world.gpkg");
    EXPECT_THAT(vale.attempt("run").err, HasSubstr(advice)) << sql;
    EXPECT_TRUE(vale.read("world.gpkg") == before) << sql;
  }
}

}  // namespace
}  // namespace hexstock::test
