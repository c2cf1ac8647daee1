#include <gmock/gmock.h>

#include <filesystem>

#include "end_to_end/world.hpp"

namespace hexstock::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::StartsWith;

TEST(Commands, PrintHelpAndVersionAsResults) {
  EXPECT_THAT(hexstock({"--help"}).out, AllOf(HasSubstr("init"), HasSubstr("run"), HasSubstr("reroll")));
  EXPECT_THAT(hexstock({"run", "--help"}).out, HasSubstr("--dry-run"));
  EXPECT_THAT(hexstock({"--version"}).out, StartsWith("hexstock "));
}

TEST(Commands, ExitWithTwoOnBadUsage) {
  for (const Words& words : std::vector<Words>{{},
                                               {"dance"},
                                               {"run"},
                                               {"run", "world.yaml", "--seed", "soon"},
                                               {"run", "world.yaml", "--threads", "0"},
                                               {"run", "world.yaml", "--only", "hexfil"},
                                               {"lock", "world.yaml"},
                                               {"init", "here", "--template", "moon"}}) {
    const Exit exit = hexstock(words);
    EXPECT_EQ(exit.status, 2) << exit.err;
    EXPECT_EQ(exit.out, "");
  }
}

TEST(Commands, ExitWithOneWhenTheConfigIsNotThere) {
  const Exit exit = hexstock({"run", TempFolder().path("world.yaml")});
  EXPECT_EQ(exit.status, 1);
  EXPECT_THAT(exit.err, HasSubstr("hexstock init"));
}

TEST(Commands, ThatAmendAWorldAskForOneFirst) {
  const World world("grid: {radius: 2}\n");
  for (const char* command : {"lock", "reroll", "reset"}) {
    EXPECT_THAT(world.attempt(command, {"--hex", "8"}).err, HasSubstr("no world yet")) << command;
  }
}

TEST(Commands, RunEveryStageOnItsDefaults) {
  std::string config;
  for (const char* section : {"grid", "terrain", "biomes", "regions", "rivers", "landforms", "slots", "modules",
                              "hexfill", "dungeons", "settlements", "roads", "encounters", "rumours"}) {
    config.append(section).append(": {}\n");
  }
  const World world(config);
  world.run();
  EXPECT_NE(world.value("SELECT count(hexfill_text) FROM hexes"), "0");
  EXPECT_EQ(world.attempt("audit").status, 0);
}

TEST(Commands, ReportTheFaultsOfTheConfigAndItsTablesAtOnceAndWriteNothing) {
  const World world("grid: {radius: 3, hex_size: 6}\nslots: {landmrk: {}}\nhexfill: {table: mine.csv}\n");
  world.write("mine.csv", "id,category,weight\na,Lair,heavy\nb,,1\n");
  for (const char* command : {"check", "run"}) {
    const Exit exit = world.attempt(command);
    EXPECT_EQ(exit.status, 1);
    EXPECT_THAT(exit.err, AllOf(HasSubstr("world.yaml:1: grid.hex_size"), HasSubstr("Did you mean \"landmark\"?"),
                                HasSubstr("mine.csv:2"), HasSubstr("mine.csv:3")));
  }
  EXPECT_EQ(std::distance(std::filesystem::directory_iterator(world.path()), {}), 2);
}

TEST(Commands, ReadTheWorldThatOutputNames) {
  const World world("grid: {radius: 2}\nslots: {}\nhexfill: {default_min: 0}\n");
  const std::string other = world.path("other.gpkg");
  world.run({"--output", other});
  EXPECT_THAT(world.call("why", {"002-002", "--output", other}), HasSubstr("002-002"));
  EXPECT_EQ(world.attempt("audit", {"--output", other}).status, 0);
  EXPECT_THAT(world.call("travel", {"002-002", "002-003", "--output", other}), HasSubstr("002-003"));
}

TEST(Commands, FailWhenTheirResultCannotBeWritten) {
  const Exit exit = Process({"sh", "-c", "\"$0\" roll --prompt owl >/dev/full", hexstock_command({}).front()}).wait();
  EXPECT_EQ(exit.status, 1);
  EXPECT_THAT(exit.err, HasSubstr("standard output"));
}

TEST(Init, NeverOverwritesAFile) {
  const World world(World::Template{"small"});
  world.write("tables/hexfill.csv", "mine");
  std::filesystem::remove(world.config());
  const Exit exit = hexstock({"init", world.path(), "--template", "small"});
  EXPECT_EQ(exit.status, 1);
  EXPECT_EQ(world.read("tables/hexfill.csv"), "mine");
  EXPECT_FALSE(std::filesystem::exists(world.config()));
}

}  // namespace
}  // namespace hexstock::test
