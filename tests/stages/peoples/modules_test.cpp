#include <gmock/gmock.h>

#include <set>

#include "stages/peoples/province.hpp"

namespace hexstock::test {
namespace {

using stages::modules::Module;
using testing::AllOf;
using testing::HasSubstr;

constexpr const char* kWorkedExample = R"(name: Example
shape: 1
at: 005-005
centre: {text: "See [@outer2] in [@module]."}
outer:
- {tithings: 3, species: orcs, category: Lair, text: Orcs., encounter: an orc, in_lair: 25%}
- {tithings: 4, species: humans, hidden: {category: Weird, text: A pit.}}
- {tithings: 2, species: orcs, category: Ruin}
)";

const Module& only_module(const stages::modules::Outputs& out) { return out.modules.at(0); }

struct WorkedExample : testing::Test, Province {
  WorkedExample() {
    settings = {.count = 0};
    add_module("example", kWorkedExample);
  }

  Cell cell_of(const stages::modules::Outputs& out, const std::string& column) const {
    const std::vector<Column> columns = stages::modules::modules_layer().columns;
    const Row row = stages::modules::publish(module_inputs(), out).layers.at("modules").at(0);
    return row.cells.at(std::ranges::find(columns, column, &Column::name) - columns.begin());
  }
};

TEST_F(WorkedExample, TithingsOfThreeFourAndTwoFeed360People) {
  const auto out = modules();
  EXPECT_EQ(cell_of(out, "score"), Cell{9});
  EXPECT_EQ(cell_of(out, "modifier"), Cell{0});
  EXPECT_EQ(cell_of(out, "population"), Cell{360});
  EXPECT_THAT(to_text(cell_of(out, "text")), HasSubstr("4 tithings of humans (lodging 4 in 6)"));
}

TEST_F(WorkedExample, TheTownGoesToTheMostTithingsAndTheKeyTellsOfTheRivals) {
  const auto out = modules();
  EXPECT_EQ(only_module(out).town->species, "orcs");
  EXPECT_THAT(to_text(cell_of(out, "conflict")), AllOf(HasSubstr("orcs of"), HasSubstr("humans of")));
}

TEST_F(WorkedExample, ADieGivesTheTownToEachAdjacentFarmAlike) {
  settings.town_rule = stages::modules::TownRule::die;
  int human_towns = 0;
  for (int seed = 0; seed < 150; ++seed) {
    dice = Dice(seed);
    human_towns += only_module(modules()).town->species == "humans" ? 1 : 0;
  }
  EXPECT_NEAR(human_towns, 50, 17);
}

TEST_F(WorkedExample, TheTownFollowsEditsToItsFarms) {
  const HexIndex humans = only_module(modules()).hexes[2];
  tithing_pins[humans] = 11;
  species_pins[humans] = "elves";
  const ModuleTown town = *only_module(modules()).town;
  EXPECT_EQ(town.population, 640);
  EXPECT_EQ(town.modifier, 2);
  EXPECT_EQ(town.species, "elves");
}

TEST_F(WorkedExample, ItsSitesBecomeEntriesInSlotsThatTheUserHasNotSettled) {
  const auto hexes = only_module(modules()).hexes;
  slots.settled.hidden[hexes[2]] = 1;
  const auto out = modules();
  std::map<std::string, Entry> entries;
  for (const FixedEntry& fixed : out.fixed_entries) entries[fixed.entry.id] = fixed.entry;
  ASSERT_EQ(entries.size(), 3);
  EXPECT_EQ(entries["example/centre"].key_prompt, "See " + grid.label(hexes[2]) + " in Example.");
  EXPECT_EQ(entries["example/outer1"].pct_in_lair, 25);
  EXPECT_EQ(entries["example/outer2/hidden"].category, "Weird");
  EXPECT_EQ(out.slots.category.landmark[hexes[0]], out.slots.find("Settlement"));
  EXPECT_EQ(out.slots.category.landmark[hexes[3]], out.slots.find("Ruin"));
  EXPECT_EQ(out.slots.category.hidden[hexes[2]], kNoCategory);
}

TEST_F(WorkedExample, DeletingItsRowRemovesIt) {
  edits["005-005"] = {.deleted = true, .hex = grid.find("005-005")};
  EXPECT_TRUE(modules().modules.empty());
}

TEST(Modules, HaveOneSettlementAtTheirCentreOrNoneOnTheFrontier) {
  Province province;
  province.slots.category.landmark.assign(province.grid.size(), province.slots.find_or_add("Settlement"));
  const auto out = province.modules();
  for (const Module& module : out.modules) {
    const auto is_settlement = [&](HexIndex h) { return out.slots.category.landmark[h] != kNoCategory; };
    EXPECT_EQ(std::ranges::count_if(module.hexes, is_settlement), module.town ? 1 : 0);
    EXPECT_EQ(is_settlement(module.hexes[0]), module.town.has_value());
  }
  EXPECT_NEAR(out.towns.size(), out.modules.size() * 5 / 6.0, 9);
}

TEST(Modules, ScatteredTownsKeepTheSpacingOfSettlementsAndClearNoMore) {
  Province province(40, 30);
  province.settings = {.count = 20, .frontier = {0}};
  province.slot_spacing = {{{"settlement", 5}}};
  for (const char* id : {"a", "b", "c"}) province.add_module(id, module_yaml(id));
  province.slots.category.landmark.assign(province.grid.size(), province.slots.find_or_add("Settlement"));
  const auto out = province.modules();
  ASSERT_EQ(out.towns.size(), 23);
  for (HexIndex h = 0; h < province.grid.size(); ++h) {
    const auto is_too_near = [&](const ModuleTown& town) {
      return town.hex != h && province.grid.distance(town.hex, h) < 5;
    };
    EXPECT_NE(out.slots.category.landmark[h] == out.slots.find("Settlement"),
              std::ranges::any_of(out.towns, is_too_near));
  }
}

TEST(WrittenModules, EachRollOnTheirOwnTables) {
  Province province;
  const std::string hexes =
      "centre: {text: \"[x=omen] [Omen.cap] [1d1 omen] [omen|omen] [$x]\"}\nouter: [{}, {}, {}]\n";
  province.add_module("a", "name: A\n" + hexes + "tables: {omen: [\"[bird]\"], bird: [crow]}\n");
  province.add_module("b.2", "name: B\n" + hexes + "d66:\n  omen:\n    11-36: owl\n    41-66: owl\n");
  province.add_module("c", "name: C\ncentre: {text: \"[rank]\"}\nouter: [{}, {}, {}]\ntables: {rank: [\"#1\"]}\n");
  const auto out = province.modules();
  std::set<std::string> texts;
  for (const FixedEntry& fixed : out.fixed_entries)
    texts.insert(out.prompts.expand(out.prompts.compile(fixed.entry.key_prompt, {}), Dice()));
  EXPECT_THAT(texts, testing::ElementsAre("#1", "crow Crow one crow omen crow", "owl Owl one owl omen owl"));
}

TEST(WrittenModules, WeighALineOfAD666TableByItsRolls) {
  Province province;
  province.add_module("a", module_yaml("A", "d666:\n  luck:\n    111-266: bad\n    311-666: good\n"));
  const Prompts prompts = province.modules().prompts;
  Trace trace;
  const std::string luck = prompts.roll("luck of module a", Dice(), {}, &trace);
  EXPECT_DOUBLE_EQ(trace.at(0).odds, luck == "bad" ? 1 / 3.0 : 2 / 3.0);
  EXPECT_EQ(trace.at(0).where.line, luck == "bad" ? 4 : 5);
}

TEST(WrittenModules, ReportEveryFaultWithItsFileAndLine) {
  Province province;
  province.add_module("a", module_yaml("A", "shape: 5\n"));
  province.add_module("b", "name: B\ncentre: {category: Lair}\nouter: [{}, {}]\n");
  province.add_module("mill", module_yaml("Mill", "next: mil\n"));
  province.add_module(
      "d", module_yaml("D", "d66:\n  gap:\n    11-56: x\n  odd:\n    11-70: x\n  twice:\n    11-66: x\n    23: y\n"));
  province.add_module("e", module_yaml("E", "text: \"[no such table]\"\n"));
  province.add_module("f", module_yaml("F", "tables:\n  omen:\n  - fine\n  - a [broken\n"));
  province.folder.write("notes.txt", "not a module");
  EXPECT_THAT(error_of([&] { province.modules(); }),
              AllOf(HasSubstr("a.yaml:2: shape is \"5\""), HasSubstr("b.yaml:1: \"B\" has 2 hexes under outer"),
                    HasSubstr("b.yaml:2: the centre is \"Lair\""), HasSubstr("mill.yaml:2: next is \"mil\""),
                    HasSubstr("d.yaml:3: \"gap\" has no line for the roll 61"),
                    HasSubstr("d.yaml:6: \"11-70\" is no roll"), HasSubstr("d.yaml:9: the roll 23 is on line 8 too"),
                    HasSubstr("e.yaml:2:"), HasSubstr("f.yaml:5:"), testing::Not(HasSubstr("notes"))));
}

TEST(Modules, RefuseADeckWithoutCards) {
  Province province;
  province.settings.deck = {0, 0, 0, 0};
  EXPECT_THAT(error_of([&] { province.modules(); }), HasSubstr("modules.deck needs four numbers"));
}

}  // namespace
}  // namespace hexstock::test
