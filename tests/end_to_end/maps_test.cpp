#include <gmock/gmock.h>

#include "end_to_end/world.hpp"

namespace hexstock::test {
namespace {

using testing::HasSubstr;

/// Three pixels from west to east, over the whole of a grid of 9 by 3.
constexpr auto kThreeBands = "ncols 3\nnrows 1\nxllcorner 0\nyllcorner -40000\ncellsize 40000\n1 2 3\n";
constexpr auto kBandedWorld = R"(
grid: {columns: 9, rows: 3}
biomes: {raster: bands.asc, legend: legend.csv}
slots: {landmark: {Lair: 100%}}
hexfill: {table: hexfill.csv}
)";

struct BandedWorld : World {
  BandedWorld() : World(kBandedWorld) {
    write("bands.asc", kThreeBands);
    write("legend.csv", "code,name,water\n1,fen,\n2,wold,\n3,mere,lake\n");
    write("hexfill.csv", "id,category,biomes\nhag,Lair,fen\nwight,Lair,wold\n");
    run();
  }
  [[nodiscard]] std::string first_hex() const {
    return value("SELECT printf('%s %s %s%s', biome_majority, biome, hexfill_entry, water) FROM hexes WHERE id = 1");
  }
};

TEST(OwnMaps, AnEditOfABiomesCodeOrNameSetsBothAndBringsAnEntryThatFits) {
  const BandedWorld world;
  EXPECT_EQ(world.first_hex(), "1 fen hag");
  world.edit("UPDATE hexes SET biome_majority = 2 WHERE id = 1");
  world.run();
  EXPECT_EQ(world.first_hex(), "2 wold wight");
  world.edit("UPDATE hexes SET biome = 'mere' WHERE id = 1");
  world.run({"--force"});
  EXPECT_EQ(world.first_hex(), "3 mere lake");
  world.call("reset", {"--hex", "1"});
  world.run();
  EXPECT_EQ(world.first_hex(), "1 fen hag");
}

TEST(OwnMaps, AHexWhoseBiomeIsClearedLosesEvenAKeptEntry) {
  const BandedWorld world;
  world.replace("world.yaml", "hexfill.csv", "hexfill.csv, keep_placed: true");
  world.edit("UPDATE hexes SET biome = NULL WHERE id = 1");
  world.run();
  EXPECT_EQ(world.value("SELECT coalesce(hexfill, hexfill_entry, 'nothing') FROM hexes WHERE id = 1"), "nothing");
}

TEST(OwnMaps, TheHexesOfAnAdoptedRegionFollowItsNewName) {
  const BandedWorld old;
  old.edit("UPDATE hexes SET region = CASE WHEN col_index < 4 THEN 'West' ELSE 'East' END");
  const World world("grid: {from: old.gpkg}\nregions: {}\n");
  world.write("old.gpkg", old.read("world.gpkg"));
  world.run();
  world.edit("UPDATE regions SET name = 'Sunset' WHERE name = 'West'");
  world.run();
  EXPECT_EQ(world.value("SELECT count(*) FROM hexes WHERE region = 'Sunset'"), "12");
  world.call("reset", {"--region", "Sunset"});
  EXPECT_EQ(world.value("SELECT count(*) FROM hexes WHERE region = 'West'"), "12");
}

TEST(OwnMaps, AnAdoptedLockKeepsEmptyCellsEmptyUntilItIsLifted) {
  const BandedWorld old;
  old.edit("UPDATE hexes SET hexfill = NULL, hexfill_entry = NULL, hexfill_text = NULL, locked = 1 WHERE id = 1");
  const World world("grid: {from: old.gpkg}\nslots: {landmark: {Weird: 100%}}\n");
  world.write("old.gpkg", old.read("world.gpkg"));
  world.run();
  EXPECT_EQ(world.value("SELECT hexfill FROM hexes WHERE id = 1"), "");
  world.call("unlock", {"--hex", "1"});
  world.run();
  EXPECT_EQ(world.value("SELECT hexfill FROM hexes WHERE id = 1"), "Weird");
}

TEST(OwnMaps, ANewSideFileOfARasterRunsTheStageAgain) {
  const BandedWorld world;
  EXPECT_THAT(world.ran(), testing::IsEmpty());
  world.write("bands.asc.aux.xml",
              R"(<PAMDataset><PAMRasterBand band="1"><Offset>1</Offset></PAMRasterBand></PAMDataset>)");
  EXPECT_THAT(world.ran(), testing::Contains("biomes"));
  EXPECT_EQ(world.first_hex(), "2 wold wight");
}

TEST(OwnMaps, InitFromALayerOfHexesWritesAConfigThatKeepsItsValues) {
  const BandedWorld old;
  old.edit("UPDATE hexes SET biome = NULL, hexfill_entry = NULL, hexfill_text = NULL, notes = 'mine'");
  // The folder's name is the one that templates use for their tables.
  const TempFolder home;
  const std::string source = home.write("data/my: hexes.gpkg", old.read("world.gpkg"));
  ASSERT_EQ(hexstock({"init", home.path("new"), "--from", source}).status, 0);
  EXPECT_THAT(home.read("new/world.yaml"), HasSubstr("from: \"../data/my: hexes.gpkg\""));
  EXPECT_EQ(home.read("new/tables/legend.csv"), "code,name,colour,water\n1,,,\n2,,,\n");

  const Exit exit = hexstock({"run", home.path("new/world.yaml"), "--output", old.path("new.gpkg")});
  ASSERT_EQ(exit.status, 0) << exit.err;
  const std::string kept = "SELECT id, label, biome_majority, hexfill, notes FROM hexes ORDER BY id";
  EXPECT_EQ(old.rows(kept, "new.gpkg"), old.rows(kept));
  EXPECT_THAT(old.rows("SELECT id FROM hexes WHERE hexfill_text IS NULL", "new.gpkg"), testing::IsEmpty());
  EXPECT_EQ(home.read("data/my: hexes.gpkg"), old.read("world.gpkg"));
}

TEST(OwnMaps, InitFromALayerThatIsNoGridWritesNothing) {
  const TempFolder home;
  const std::string source =
      home.write("a.json", R"({"type":"Polygon","coordinates":[[[0,0],[900,0],[0,900],[0,0]]]})");
  const Exit exit = hexstock({"init", home.path("new"), "--from", source});
  EXPECT_EQ(exit.status, 1);
  EXPECT_THAT(exit.err, HasSubstr("has 3 corners"));
  EXPECT_FALSE(std::filesystem::exists(home.path("new")));
  EXPECT_EQ(hexstock({"init", home.path("new"), "--from", source, "--template", "small"}).status, 2);
}

}  // namespace
}  // namespace hexstock::test
