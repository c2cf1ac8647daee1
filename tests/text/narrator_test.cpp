#include "small_world.hpp"
#include "text/hex_tree.hpp"

namespace hexstock::test {
namespace {

using enum Slot;

TEST(Narrator, APlaceHasItsNameLabelDirectionAndDistance) {
  SmallWorld world;
  const HexIndex camp = world.place({4, 8}, landmark,
                                    {.id = "camp",
                                     .category = "Lair",
                                     .key_prompt = "[nearest SETTLEMENT.full]; [nearest Settlement.bearing] of "
                                                   "[nearest port.upper]; [nearest Settlement within 2 ?? none]"});
  world.settlements.push_back(
      {world.place({4, 5}, landmark, {.id = "harbour", .category = "Settlement", .subcategory = "Port"}), landmark,
       "Ashby"});
  const Scene scene = world.scene();
  EXPECT_EQ(Narrator(scene).key_text(camp, landmark), "Ashby (004-005, 3 hexes north); south of ASHBY; none");
}

/// Puts a well in each hex in turn, and returns in how many that leaves the sign's text with its basis.
int wells_that_spare_a_sign(Orientation orientation, Hex at) {
  SmallWorld world(orientation);
  const HexIndex sign =
      world.place(at, landmark, {.id = "sign", .category = "Weird", .key_prompt = "[nearest Ruin.full]"});
  world.place({at.col + 3, at.row}, landmark, {.id = "mill", .category = "Ruin"});
  const Scene scene = world.scene();
  const Narrator narrator(scene);
  const CostlyCells::Made made = narrator.key_texts(landmark).make(sign);
  const CostlyCells::Level level = made.level.value();
  const Digest basis = narrator.key_texts(landmark).basis(sign, level);
  int spared = 0;
  for (HexIndex h = 0; h < world.grid.size(); ++h) {
    SmallWorld changed = world;
    changed.place(world.grid.hex(h), landmark, {.id = "well", .category = "Ruin", .title = "the well"});
    const Scene new_scene = changed.scene();
    const Narrator anew(new_scene);
    if (anew.key_texts(landmark).basis(sign, level) != basis) continue;
    ++spared;
    EXPECT_EQ(anew.key_text(sign, landmark), to_text(made.cell)) << world.grid.label(h);
  }
  return spared;
}

TEST(Narrator, ATextKeepsItsBasisOnlyWhileTheSitesInItsReachDo) {
  for (const Orientation orientation : {Orientation::flat, Orientation::pointy}) {
    for (const Hex at : {Hex{0, 0}, Hex{7, 8}, Hex{8, 11}, Hex{16, 19}})
      EXPECT_GE(wells_that_spare_a_sign(orientation, at), 20 * 20 / 2);
  }
}

TEST(Narrator, ALandmarkNamesNoHiddenLairNorItsOwnHiddenSlot) {
  SmallWorld world;
  const Entry asker{.id = "asker", .category = "Weird", .key_prompt = "[nearest Lair], [@dungeon ?? no dungeon]"};
  const HexIndex h = world.place({5, 5}, landmark, asker);
  world.place({5, 5}, hidden, asker);
  world.dungeons.push_back({h, hidden, "the Pit"});
  world.place({5, 6}, hidden, {.id = "cave", .category = "Lair", .title = "the bear's cave"});
  world.place({5, 15}, landmark, {.category = "Lair"});
  const Scene scene = world.scene();
  const Narrator narrator(scene);
  EXPECT_EQ(narrator.key_text(h, landmark), "the lair, no dungeon");
  EXPECT_EQ(narrator.key_text(h, hidden), "the bear's cave, the Pit");
}

TEST(Narrator, TheNearestDungeonMayBeHiddenUnlessAKnownOneIsAskedFor) {
  SmallWorld world;
  const Entry asker{
      .id = "asker", .category = "Weird", .key_prompt = "[nearest Dungeon.full]; [nearest known Dungeon]"};
  const HexIndex near = world.place({5, 5}, landmark, asker);
  const HexIndex above = world.place({5, 7}, landmark, asker);
  world.dungeons.push_back({world.place({5, 7}, hidden, {.category = "Dungeon"}), hidden, "the Pit"});
  world.dungeons.push_back({world.place({5, 15}, landmark, {.category = "Dungeon"}), landmark, "the Gate"});
  const Scene scene = world.scene();
  const Narrator narrator(scene);
  EXPECT_EQ(narrator.key_text(near, landmark), "the Pit (005-007, 2 hexes south); the Gate");
  EXPECT_EQ(narrator.key_text(above, landmark), "the Pit (005-007, 0 hexes away); the Gate");
  EXPECT_THAT(narrator.warnings(), testing::IsEmpty());
}

TEST(Narrator, AClueIsWhateverALandmarkSaysOfAHiddenDungeon) {
  SmallWorld world;
  world.prompts = Prompts::parse(">>wind from south\nA warm wind.");
  const auto add = [&](int row, const std::string& key_prompt, const std::string& rumour_prompt = "") {
    return world.place({5, row}, landmark,
                       {.id = "a", .category = "Weird", .key_prompt = key_prompt, .rumour_prompt = rumour_prompt});
  };
  const HexIndex tracks = add(1, "[way:=nearest Dungeon.direction]Mud. Tracks lead [$way.upper].");
  const HexIndex wind = add(2, "[wind from [nearest Dungeon.direction]]");
  const HexIndex gossip = add(3, "Mud.", "Dig [nearest Dungeon.distance] away.");
  add(4, "See [nearest known Dungeon].");
  add(14, "See [nearest Dungeon].");
  const HexIndex pit = world.place({5, 7}, hidden, {.category = "Dungeon"});
  world.dungeons.push_back({pit, hidden, "the Pit"});
  world.dungeons.push_back({world.place({5, 15}, landmark, {.category = "Dungeon"}), landmark, "the Gate"});
  const Scene scene = world.scene();
  using testing::FieldsAre;
  EXPECT_THAT(
      Narrator(scene).clues(),
      testing::ElementsAre(FieldsAre(tracks, "Mud. Tracks lead SOUTH.\n", "Mud. Tracks lead ….\n", pit),
                           FieldsAre(wind, "A warm wind.\n", "", pit), FieldsAre(gossip, "Mud.\n", "Mud.\n", pit)));
}

TEST(Narrator, AMistypedFactOrValueIsAFaultOnHoweverRareALine) {
  SmallWorld world;
  world.prompts = Prompts::parse(
      ">>hut\nA hut ^1000000\nIn the [@boime]\nOf [$cheif]\nOf [$chief] [@odd ?? x] [guarded ?? y]\n[@never] ^0\n"
      ">>guarded\n[@theme]\n>>unused\n[@site]");
  world.place({1, 1}, landmark, {.id = "a", .category = "Lair", .key_prompt = "[chief:=Aud|Bo][hut]"});
  const Scene scene = world.scene();
  EXPECT_EQ(error_of([&] { const Narrator narrator(scene); }),
            "prompts.txt:3: no hex has the fact \"boime\". Did you mean \"biome\"?\n"
            "prompts.txt:4: no prompt remembers $cheif. Check its spelling, or write [cheif=...] first.");
}

TEST(Narrator, EncountersAndRumoursRecallTheKeyText) {
  SmallWorld world;
  const HexIndex h = world.place({12, 3}, hidden,
                                 {.id = "boar",
                                  .category = "Lair",
                                  .key_prompt = "[n=person name]",
                                  .encounter_prompt = "[$n] of the [@biome]",
                                  .rumour_prompt = "[$n] in [@region]"});
  const Scene scene = world.scene();
  const Narrator narrator(scene);
  EXPECT_EQ(narrator.encounter_text(h, hidden, Dice(1)), narrator.key_text(h, hidden) + " of the grassland");
  EXPECT_EQ(narrator.rumour_text(h, hidden, Dice(2)), narrator.key_text(h, hidden) + " in East");
}

TEST(Narrator, ARerollChangesOnlyItsHex) {
  SmallWorld world;
  const Entry entry{.id = "n", .category = "Weird", .key_prompt = "[1d1000000]"};
  const HexIndex rerolled = world.place({1, 1}, landmark, entry);
  const HexIndex other = world.place({2, 2}, landmark, entry);
  const Scene scene = world.scene();
  const std::pair before(Narrator(scene).key_text(rerolled, landmark), Narrator(scene).key_text(other, landmark));
  world.rerolls.counts[rerolled] = 1;
  EXPECT_NE(Narrator(scene).key_text(rerolled, landmark), before.first);
  EXPECT_EQ(Narrator(scene).key_text(other, landmark), before.second);
}

TEST(Narrator, HexDescribeValuesPassBetweenHexes) {
  SmallWorld world;
  world.prompts = Prompts::parse(
      ";hut\n1,[here quote Aud as witch], [closest witch], [nearby witch]\n"
      ";cave\n1,[here store Secret as witch]\n;seeker\n1,[nearby witch], [other witch]");
  const HexIndex hut = world.place({3, 3}, landmark, {.id = "hut", .category = "Lair", .key_prompt = "[hut]"});
  const HexIndex seeker = world.place({9, 9}, landmark, {.id = "seeker", .category = "Lair", .key_prompt = "[seeker]"});
  world.place({9, 8}, hidden, {.id = "cave", .category = "Lair", .key_prompt = "[cave]"});
  const Scene scene = world.scene();
  const Narrator narrator(scene);
  EXPECT_EQ(narrator.key_text(hut, landmark), "Aud, Aud, …");
  EXPECT_EQ(narrator.key_text(seeker, landmark), "Aud (003-003), Aud (003-003)");
}

TEST(Narrator, AMistypedKindOfPlaceIsAWarning) {
  SmallWorld world;
  world.place({1, 1}, landmark,
              {.id = "a",
               .category = "Lair",
               .key_prompt = "[nearest Liar] [nearest Temple ?? x] [nearest a]",
               .where = {"hexfill.csv", 3}});
  const Scene scene = world.scene();
  EXPECT_THAT(Narrator(scene).warnings(),
              testing::ElementsAre(AllOf(HasSubstr("hexfill.csv:3"), HasSubstr("Did you mean \"lair\"?"))));
}

TEST(HexTree, FindsWhatAFullSearchFinds) {
  for (const Orientation orientation : {Orientation::flat, Orientation::pointy}) {
    const Grid grid = plain_grid(23, 17, orientation);
    for (const double share : {0.005, 0.05, 0.6}) {
      std::vector<HexIndex> sites;
      for (HexIndex h = 0; h < grid.size(); ++h) {
        if (Dice(3).with(h).chance(share)) sites.push_back(h);
      }
      const text::HexTree tree(grid, sites);
      for (HexIndex from = 0; from < grid.size(); ++from) {
        text::HexTree::Found fast{.distance = 9};
        text::HexTree::Found slow = fast;
        tree.improve(from, fast);
        for (const HexIndex site : sites) text::HexTree(grid, {site}).improve(from, slow);
        ASSERT_EQ(fast.hex, slow.hex);
        for (const HexIndex site : sites) ASSERT_TRUE(site == from || grid.distance(from, site) >= fast.distance);
      }
    }
  }
}

}  // namespace
}  // namespace hexstock::test
