#include <gmock/gmock.h>

#include <csignal>
#include <filesystem>

#include "end_to_end/vale.hpp"

namespace hexstock::test {
namespace {

using testing::AllOf;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::IsSubsetOf;
using testing::Not;

constexpr const char* kNewRow = "cave,Lair,2,1,,A cave.,bats\n";

nlohmann::json stage_in(const nlohmann::json& summary, const std::string& name) {
  for (const auto& stage : summary["stages"]) {
    if (stage["name"] == name) return stage;
  }
  return {};
}

TEST(Reruns, LeaveTheFileAloneWhenOnlyCommentsAndTimesChanged) {
  const Vale vale;
  const std::string before = vale.read("world.gpkg");
  vale.replace("world.yaml", "{columns: 20, rows: 16}", "{rows: 16.0, columns: 20}  # the same");
  vale.append("hexfill.csv", "");
  EXPECT_THAT(vale.ran(), IsEmpty());
  EXPECT_TRUE(vale.read("world.gpkg") == before);
}

TEST(Reruns, SayWhyEachStageRan) {
  const Vale vale;
  vale.append("hexfill.csv", kNewRow);
  vale.replace("world.yaml", "d20", "d12");
  const nlohmann::json summary = vale.run();
  EXPECT_EQ(stage_in(summary, "hexfill")["reason"], "hexfill.csv changed");
  EXPECT_THAT(stage_in(summary, "encounters")["reason"].get<std::string>(), HasSubstr("encounters.die"));
  EXPECT_EQ(stage_in(summary, "dungeons")["status"], "current");
}

TEST(Reruns, StopWhereAResultComesOutTheSame) {
  const Vale vale;
  vale.append("hexfill.csv", ",,,,,,\n");
  const nlohmann::json summary = vale.run();
  EXPECT_EQ(stage_in(summary, "hexfill")["status"], "ran");
  EXPECT_EQ(stage_in(summary, "encounters")["status"], "current");
  EXPECT_EQ(summary["hexes_changed"], 0);
}

TEST(Reruns, NeedNothingButTheFolder) {
  const Vale vale;
  const World moved("");
  std::filesystem::copy(vale.path(), moved.path(),
                        std::filesystem::copy_options::overwrite_existing | std::filesystem::copy_options::recursive);
  EXPECT_THAT(moved.ran(), IsEmpty());
}

TEST(Reruns, LeaveWhatOnlyLeavesOutStaleUntilTheNextRun) {
  const Vale vale;
  vale.append("hexfill.csv", kNewRow);
  EXPECT_EQ(stage_in(vale.run({"--only", "hexfill"}), "encounters")["status"], "stale");
  EXPECT_EQ(vale.value("SELECT count(*) FROM encounters WHERE entry = 'cave'"), "0");
  EXPECT_THAT(vale.ran(), AllOf(Contains("encounters"), Not(Contains("hexfill"))));
  vale.run({"--output", vale.path("clean.gpkg")});
  EXPECT_EQ(differences(vale.content(), vale.content("clean.gpkg")), "");
}

TEST(Reruns, BuildANewWorldStageByStage) {
  const Vale vale;
  const auto run_only = [&](const char* stage) {
    return vale.run({"--only", stage, "--output", vale.path("steps.gpkg")});
  };
  const auto count = [&](const std::string& column) {
    return vale.rows("SELECT id FROM hexes WHERE " + column + " IS NOT NULL", "steps.gpkg").size();
  };
  EXPECT_EQ(stage_in(run_only("grid"), "biomes")["status"], "stale");
  EXPECT_EQ(count("biome"), 0U);
  run_only("regions");
  EXPECT_EQ(count("biome"), 320U);
  EXPECT_EQ(stage_in(run_only("slots"), "hexfill")["status"], "stale");
  EXPECT_GT(count("hexfill"), 50U);
  EXPECT_EQ(count("hexfill_entry"), 0U);
  vale.run({"--output", vale.path("steps.gpkg")});
  EXPECT_EQ(differences(vale.content(), vale.content("steps.gpkg")), "");
}

TEST(Reruns, RunCurrentStagesWhenForcedAndChangeNothing) {
  const Vale vale;
  EXPECT_THAT(vale.ran({"--from", "encounters"}), ElementsAre("encounters", "rumours"));
  const nlohmann::json summary = vale.run({"--force"});
  EXPECT_EQ(stage_in(summary, "grid")["reason"], "--force");
  EXPECT_THAT(summary["layers"], IsEmpty());
}

TEST(Reruns, ListInADryRunJustWhatTheRealOneChanges) {
  const Vale vale;
  vale.append("hexfill.csv", kNewRow);
  const std::string before = vale.read("world.gpkg");
  auto expected = vale.content();
  const nlohmann::json promise = vale.run({"--dry-run", "--changes"});
  EXPECT_TRUE(vale.read("world.gpkg") == before);
  ASSERT_THAT(promise["changes"], Not(IsEmpty()));
  for (const auto& change : promise["changes"]) {
    std::string& cell = expected["hexes " + change["hex"].get<std::string>()][change["column"]];
    EXPECT_EQ(cell, change["before"].get<std::string>());
    cell = change["after"].get<std::string>();
  }
  EXPECT_EQ(vale.run()["layers"], promise["layers"]);
  for (const auto& [key, row] : vale.content()) {
    EXPECT_TRUE(!key.starts_with("hexes ") || row == expected[key]) << key;
  }
}

TEST(Reruns, WriteNothingInADryRunOrACheckOfANewWorld) {
  const World world("grid: {radius: 2}");
  EXPECT_EQ(world.run({"--dry-run"})["hexes_changed"], 19);
  world.call("check");
  EXPECT_EQ(std::distance(std::filesystem::directory_iterator(world.path()), {}), 1);
}

TEST(Reruns, HoldASeedForOneRunButForEveryOtherCommand) {
  const Vale vale;
  const auto first = vale.content();
  vale.run({"--seed", "2"});
  EXPECT_EQ(nlohmann::json::parse(vale.call("reroll", {"--hex", vale.lair(), "--json"}))["seed"], 2);
  EXPECT_NE(vale.hex("010-008").at("elevation"), first.at("hexes 010-008").at("elevation"));
  vale.run();
  EXPECT_EQ(vale.value("SELECT value FROM hexstock_meta WHERE key = 'seed'"), "1");
  EXPECT_EQ(vale.hex("010-008").at("elevation"), first.at("hexes 010-008").at("elevation"));
}

TEST(Reruns, DropTheLayersOfAStageThatIsTurnedOff) {
  const Vale vale;
  const auto before = vale.content();
  vale.replace("world.yaml", "rivers: {}", "# no rivers");
  vale.run();
  EXPECT_EQ(vale.value("SELECT count(*) FROM sqlite_master WHERE name LIKE '%rivers%'"), "0");
  EXPECT_EQ(vale.value("SELECT count(flows_to) FROM hexes"), "0");
  vale.replace("world.yaml", "# no rivers", "rivers: {}");
  vale.run();
  EXPECT_EQ(differences(before, vale.content()), "");
}

TEST(Reruns, KeepTheRollsAndFeatureIdsOfOldHexesWhenTheMapGrows) {
  const World world("grid: {columns: 8, rows: 8}\nslots: {landmark: {Lair: 50%}}\nhexfill: {table: hexfill.csv}");
  world.write("hexfill.csv", "id,category,min,prompt\na,Lair,0,[1d1000]\nb,Lair,0,[1d1000]\n");
  world.run();
  const std::string sql = "SELECT fid, label, hexfill_entry, hexfill_text FROM hexes";
  const std::vector<Record> before = world.rows(sql);
  world.replace("world.yaml", "columns: 8, rows: 8", "columns: 11, rows: 13");
  world.run();
  EXPECT_THAT(before, IsSubsetOf(world.rows(sql)));
  EXPECT_EQ(world.value("SELECT id FROM hexes WHERE label = '001-000'"), "14");
  EXPECT_EQ(world.value("SELECT rtreecheck('rtree_hexes_geom')"), "ok");
  EXPECT_EQ(world.value("SELECT count(*) FROM rtree_hexes_geom"), "143");
  EXPECT_EQ(world.value("SELECT feature_count FROM gpkg_ogr_contents WHERE table_name = 'hexes'"), "143");
}

TEST(Watching, RerunsOnEachSaveAndOutlivesAFaultyOne) {
  const Vale vale;
  Process watch(hexstock_command({"run", vale.config(), "--watch"}));
  watch.await("Watching");
  vale.append("hexfill.csv", "cave,Lair,2,1,,\"A cave");
  watch.await("hexfill.csv:7");
  watch.await("Watching", 2);
  vale.append("hexfill.csv", ".\",bats\n");
  watch.await("Watching", 3);
  EXPECT_NE(vale.value("SELECT placed FROM entries WHERE entry = 'cave'"), "0");
  vale.append("world.yaml", "landforms: {");
  watch.await("Watching", 4);
  vale.append("world.yaml", "}\n");
  watch.await("Watching", 5);
  EXPECT_NE(vale.value("SELECT count(*) FROM landforms"), "0");
  watch.signal(SIGINT);
  EXPECT_EQ(watch.wait().status, 0);
}

}  // namespace
}  // namespace hexstock::test
