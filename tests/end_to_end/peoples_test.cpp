#include <gmock/gmock.h>

#include "end_to_end/world.hpp"

namespace hexstock::test {
namespace {

using testing::HasSubstr;

constexpr const char* kTiledWorld = R"(
grid: {columns: 10, rows: 8, hex_size: 6 mi}
modules: {layout: tile, frontier: 0%}
settlements: {}
dungeons: {count: 2, rooms: {average: 12}}
)";

TEST(Mosaic, PlacesEveryWrittenModuleWithItsTownAndItsEncounters) {
  const World world(World::Template{"mosaic"});
  EXPECT_EQ(world.run()["warnings"].dump(), "[]");
  EXPECT_EQ(world.value("SELECT count(written) FROM modules"), "15");
  EXPECT_EQ(world.value(
                "SELECT count(*) FROM modules m LEFT JOIN settlements s ON s.hex_id = centre_hex "
                "WHERE m.population IS NOT s.population OR m.species IS NOT s.species OR m.services IS NOT s.services"),
            "0");
  EXPECT_THAT(world.value("SELECT hexfill_text FROM hexes WHERE hexfill_entry = 'bellwether/centre'"),
              HasSubstr(world.value("SELECT label FROM hexes WHERE hexfill_entry = 'bellwether/outer1'")));
  EXPECT_NE(world.value("SELECT count(*) FROM encounters WHERE entry LIKE '%/outer_'"), "0");
}

TEST(TiledWorld, ChangesNothingElseWhenHexesAreLocked) {
  const World world(kTiledWorld);
  world.run();
  const auto before = world.content();
  world.edit("UPDATE hexes SET locked = 1 WHERE id % 3 = 0");
  EXPECT_EQ(world.run({"--force"})["warnings"].dump(), "[]");
  world.edit("UPDATE hexes SET locked = 0");
  EXPECT_EQ(differences(before, world.content()), "");
}

TEST(TiledWorld, KeepsAnEditedModuleTownAndDungeonUnderANewSeed) {
  const World world(kTiledWorld);
  world.run();
  const std::string centre = world.value("SELECT centre_hex FROM modules LIMIT 1 OFFSET 8");
  const std::string dungeon = world.value("SELECT hex_id FROM dungeons");
  world.edit("UPDATE modules SET population = 1234 WHERE centre_hex = " + centre);
  world.edit("UPDATE settlements SET name = 'Mine' WHERE hex_id = " + centre);
  world.edit("UPDATE dungeon_rooms SET text = 'Mine.' WHERE room = 2 AND hex_id = " + dungeon);
  const std::string members =
      "SELECT id FROM hexes WHERE module_id = (SELECT module_id FROM modules WHERE centre_hex = " + centre + ")";
  const std::string rooms = "SELECT room, text FROM dungeon_rooms WHERE hex_id = " + dungeon;
  const auto before = std::pair(world.rows(members), world.rows(rooms));
  world.run({"--seed", "77"});
  EXPECT_EQ(std::pair(world.rows(members), world.rows(rooms)), before);
  EXPECT_EQ(world.value("SELECT name || size || population FROM settlements WHERE hex_id = " + centre), "Minetown1234");
  EXPECT_EQ(world.value("SELECT count(*) FROM dungeons WHERE hex_id = " + dungeon), "1");
}

TEST(SkirmishCommand, TakesItsForcesFromHexesOrModules) {
  const World world(kTiledWorld);
  world.run();
  const std::vector<Record> farms = world.rows(
      "SELECT label, tithings, score, centre_hex FROM hexes JOIN modules USING (module_id) WHERE tithings GROUP BY "
      "module_id");
  const auto attackers = [&](Words words) {
    words.insert(words.end(), {farms[1].at("label"), "--json"});
    return nlohmann::json::parse(world.call("skirmish", words))["attackers"].dump();
  };
  EXPECT_EQ(attackers({farms[0].at("label")}), farms[0].at("tithings"));
  EXPECT_EQ(attackers({farms[0].at("centre_hex")}), farms[0].at("score"));
  EXPECT_EQ(attackers({"--modules", farms[0].at("label")}), farms[0].at("score"));
  EXPECT_THAT(world.attempt("skirmish", {"099-099", "1"}).err, HasSubstr("no hex \"099-099\""));
  EXPECT_THAT(world.attempt("skirmish", {farms[0].at("label"), farms[0].at("centre_hex"), "--modules"}).err,
              HasSubstr("on both sides"));
}

TEST(SkirmishCommand, ResolvesDiceFromTheTableAndGivesOdds) {
  EXPECT_THAT(hexstock({"skirmish", "--attacker-rolls", "3,4,2,3", "--defender-rolls", "4, 2, 5", "--json"}).out,
              testing::StartsWith(R"({"attacker_losses":2,"defender_losses":1,)"));
  EXPECT_THAT(hexstock({"skirmish", "--attackers", "1", "--defenders", "1", "--odds"}).out,
              HasSubstr("41.7% of the time"));
}

TEST(SkirmishCommand, RefusesArgumentsThatMakeNoFight) {
  for (Words words : std::vector<Words>{{"--attackers", "3"},
                                        {"--attackers", "0", "--defenders", "1"},
                                        {"--attacker-rolls", "3,7", "--defenders", "1"},
                                        {"--attackers", "3", "--attacker-rolls", "1,2", "--defenders", "1"},
                                        {"--attackers", "3", "--defenders", "1", "--defenders-moved", "2"},
                                        {"--attackers", "500", "--defenders", "500", "--odds"}}) {
    words.insert(words.begin(), "skirmish");
    EXPECT_EQ(hexstock(words).status, 2) << words[2];
  }
}

}  // namespace
}  // namespace hexstock::test
