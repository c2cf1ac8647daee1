// What a rerun spares itself, against a forced run, which spares nothing.
#include <fmt/core.h>
#include <gmock/gmock.h>

#include "core/dice.hpp"
#include "end_to_end/world.hpp"

namespace hexstock::test {
namespace {

class Texts : public testing::Test {
 protected:
  Texts() {
    world.write("hexfill.csv", R"(id,category,weight,colour,title,key_prompt,glance_prompt
den,Lair,3,red,the den,A [@colour] den of [1d100] [kind=beast] [$kind] in [@region].,Tracks of [$kind].
nest,Lair,2,,the nest,A nest near [nearest Lair ?? nothing].,Feathers.
market,Settlement,1,,,[@settlement] is led by [@leader ?? nobody].,
hamlet,Settlement,1,,,[@settlement] sleeps.,
)");
    world.write("prompts.txt", ">>beast\nowl\nbear\nwolf\n");
    world.run();
  }

  void expect_a_forced_run_to_agree() const {
    EXPECT_TRUE(world.run()["layers"].contains("hexes"));
    EXPECT_EQ(world.run({"--force", "--dry-run"})["layers"].dump(), "{}");
  }

  World world{R"(grid: {columns: 24, rows: 20}
regions: {count: 2}
slots: {landmark: {Lair: 40%, Settlement: 10%}, hidden: {Lair: 10%}}
hexfill: {table: hexfill.csv}
text: {tables: [prompts.txt]}
settlements: {}
factions: {}
)"};
};

TEST_F(Texts, FollowTheirRowsAndTables) {
  for (const auto& [from, to] :
       {std::pair{"red", "blue"}, {"Feathers", "Down"}, {"the den", "the hole"}, {"A [@", "Some [@"}}) {
    SCOPED_TRACE(from);
    world.replace("hexfill.csv", from, to);
    expect_a_forced_run_to_agree();
  }
  world.append("hexfill.csv", "cave,Lair,1,,the cave,A cave.,\n");
  expect_a_forced_run_to_agree();
  world.append("prompts.txt", "elk\n");
  expect_a_forced_run_to_agree();
}

TEST_F(Texts, FollowASiteThatChangesNearOrFar) {
  world.append("hexfill.csv",
               "tower,Ruin,1,,the tower,A tower.,\nmill,Ruin,1,,the mill,A mill.,\n"
               "sign,Lair,3,,,To [nearest Ruin ?? nowhere] or [nearest mill within 5 ?? not].,\n");
  world.run();
  const Dice dice(7);
  for (int step = 0; step < 8; ++step) {
    const int id = dice.with(step).roll(24 * 20);
    SCOPED_TRACE(id);
    world.edit(
        fmt::format("UPDATE hexes SET hexfill_entry = '{}' WHERE id = {}", step % 2 == 0 ? "tower" : "mill", id));
    expect_a_forced_run_to_agree();
    world.edit(fmt::format("UPDATE hexes SET hexfill_title = 'Ruin {0}' WHERE id = {0}", id));
    expect_a_forced_run_to_agree();
  }
}

TEST_F(Texts, StayWithAnEntryThatLeftTheTable) {
  const std::string label = world.value("SELECT label FROM hexes WHERE hexfill_entry = 'nest'");
  world.edit("UPDATE hexes SET hexfill_text = 'Mine.' WHERE label = '" + label + "'");
  world.run();
  world.replace("hexfill.csv", "nest,Lair,2,,the nest,A nest near [nearest Lair ?? nothing].,Feathers.\n", "");
  expect_a_forced_run_to_agree();
  EXPECT_EQ(world.value("SELECT hexfill_glance FROM hexes WHERE label = '" + label + "'"), "Feathers.");
}

TEST_F(Texts, FollowTheNamesThatTheyUse) {
  for (const char* layer : {"regions", "settlements", "factions", "characters"}) {
    SCOPED_TRACE(layer);
    world.edit(fmt::format("UPDATE {} SET name = name || ' II'", layer));
    expect_a_forced_run_to_agree();
  }
}

TEST_F(Texts, CatchUpWhenTheirLockEnds) {
  world.call("lock", {"--region", world.value("SELECT name FROM regions")});
  world.replace("hexfill.csv", "red", "blue");
  expect_a_forced_run_to_agree();
  world.call("unlock", {"--all"});
  expect_a_forced_run_to_agree();
}

TEST(Styles, FollowWhatTheyShow) {
  const World world("grid: {columns: 8, rows: 8}\nslots: {landmark: {Lair: 50%}}\n");
  world.run();
  world.replace("world.yaml", "Lair", "Barrow");
  world.run();
  const std::string project = world.read("world.qgs");
  EXPECT_THAT(project, testing::HasSubstr("Barrow"));
  world.run({"--force"});
  EXPECT_TRUE(world.read("world.qgs") == project);
}

TEST(Styles, FollowAWorldThatIsRestoredWithoutItsProject) {
  const World world("grid: {columns: 8, rows: 8}\nslots: {landmark: {Lair: 50%}}\n");
  world.run();
  const std::string first = world.read("world.gpkg");
  world.replace("world.yaml", "Lair", "Barrow");
  world.run();
  world.write("world.gpkg", first);
  world.replace("world.yaml", "Barrow", "Lair");
  world.run({"--from", "slots"});
  EXPECT_THAT(world.read("world.qgs"), testing::Not(testing::HasSubstr("Barrow")));
}

TEST(Styles, ComeBackThoughALockSealedTheFileWithoutThem) {
  const World world("grid: {columns: 8, rows: 8}\nslots: {landmark: {Lair: 50%}}\n");
  world.run();
  world.edit("DELETE FROM layer_styles");
  world.call("lock", {"--hex", "001-001"});
  world.run({"--from", "slots"});
  EXPECT_NE(world.value("SELECT count(*) FROM layer_styles"), "0");
}

TEST(AScanOnSeveralThreads, MeetsEachRowOnce) {
  const World world("grid: {columns: 200, rows: 190}\n");
  world.run();
  world.edit("UPDATE hexes SET notes = 'Mine' WHERE fid % 12666 IN (0, 1, 2)");
  world.edit(
      "INSERT INTO hexes (geom, id, label, col_index, row_index) SELECT geom, id, label, col_index, row_index FROM "
      "hexes WHERE fid = 7");
  const std::string notes = world.value("SELECT count(*) FROM hexes WHERE notes = 'Mine'");
  EXPECT_EQ(world.run({"--threads", "4"})["hexes"], 38'000);
  const auto steps = nlohmann::json::parse(world.call("log", {"--json"}));
  EXPECT_EQ(steps.at(0)["summary"].get<std::string>(), fmt::format("added fid 38001; edited notes of {} hexes", notes));
}

}  // namespace
}  // namespace hexstock::test
