#include <gmock/gmock.h>

#include <set>

#include "stages/modules/deal.hpp"
#include "stages/peoples/province.hpp"

namespace hexstock::test {
namespace {

namespace modules = stages::modules;
using modules::Footprint;
using testing::Contains;
using testing::Each;
using testing::HasSubstr;
using testing::IsEmpty;

/// The id of the module in each hex, with the name of a written one.
std::vector<std::string> layout_of(const modules::Outputs& out) {
  std::vector<std::string> owners(out.module_of_hex.size());
  for (const modules::Module& module : out.modules) {
    for (const HexIndex h : module.hexes) {
      owners[h] = label_of(module.footprint.centre()) + (module.written != nullptr ? module.written->id : "");
    }
  }
  return owners;
}

int hexes_changed(const modules::Outputs& before, const modules::Outputs& after) {
  const std::vector<std::string> one = layout_of(before);
  const std::vector<std::string> other = layout_of(after);
  int changed = 0;
  for (std::size_t h = 0; h < one.size(); ++h) changed += one[h] != other[h] ? 1 : 0;
  return changed;
}

const modules::Module& written(const modules::Outputs& out, const std::string& id) {
  return out.modules.at(std::ranges::find(out.modules, out.folder->find(id), &modules::Module::written) -
                        out.modules.begin());
}

bool touch(const Grid& grid, const modules::Module& a, const modules::Module& b) {
  return std::ranges::any_of(a.hexes, [&](HexIndex own) {
    return std::ranges::any_of(b.hexes, [&](HexIndex other) { return grid.distance(own, other) == 1; });
  });
}

TEST(Shapes, GiveEachOfTheTwentyWaysToPickThreeNeighboursOnce) {
  for (const Orientation orientation : {Orientation::flat, Orientation::pointy}) {
    const Lattice lattice = plain_grid(8, 8, orientation).lattice();
    for (const Hex centre : {Hex{3, 3}, Hex{4, 4}}) {
      std::multiset<std::set<Hex>> orientations;
      for (int shape = 1; shape <= modules::kShapes; ++shape) {
        for (int rotation = 0; rotation < modules::rotations_of(shape); ++rotation) {
          const Footprint footprint = Footprint::of(lattice, centre, shape, rotation);
          orientations.insert({footprint.hexes.begin() + 1, footprint.hexes.end()});
        }
      }
      ASSERT_EQ(orientations.size(), 20);
      for (const std::set<Hex>& outer : orientations) {
        EXPECT_EQ(orientations.count(outer), 1);
        EXPECT_EQ(std::ranges::count_if(outer, [&](Hex hex) { return lattice.distance(hex, centre) == 1; }), 3);
      }
    }
  }
}

TEST(Shapes, TurnClockwiseAndRecordTheirFudge) {
  const Lattice lattice = plain_grid(8, 8).lattice();
  EXPECT_THAT(Footprint::of(lattice, {4, 4}, 3, 1).hexes,
              testing::ElementsAre(Hex{4, 4}, Hex{5, 3}, Hex{5, 4}, Hex{3, 3}));
  std::vector<std::string> notes;
  for (const Footprint& fudge : Footprint::of(lattice, {4, 4}, 1, 0).fudges(lattice))
    notes.push_back(fudge.fudge_note(lattice));
  EXPECT_THAT(notes, Contains("005-004 moved to 004-002"));
}

TEST(Deck, DealsEveryCardBeforeItIsShuffledAgain) {
  modules::Deck deck({3, 0, 1, 2}, Dice(4));
  for (int round = 0; round < 3; ++round) {
    std::vector<int> dealt;
    while (dealt.size() < 6) deck.discard(dealt.emplace_back(deck.shapes().front()));
    EXPECT_THAT(dealt, testing::UnorderedElementsAre(1, 1, 1, 3, 4, 4));
  }
}

TEST(Modules, TileNearlyAllTheLandInEveryOrientationWithFewFudges) {
  for (const Orientation orientation : {Orientation::flat, Orientation::pointy}) {
    Province province(50, 40, orientation);
    province.grid.for_each_on_ring(province.grid.find("020-020"), 4,
                                   [&](HexIndex h) { province.water[h] = Water::lake; });
    const modules::Outputs out = province.modules();
    std::set<HexIndex> covered;
    std::set<std::pair<int, int>> orientations;
    std::array<int, modules::kShapes> shapes{};
    for (const modules::Module& module : out.modules) {
      for (const HexIndex h : module.hexes) EXPECT_TRUE(covered.insert(h).second && province.water[h] == Water::none);
      orientations.emplace(module.footprint.shape, module.footprint.rotation);
      ++shapes[module.footprint.shape - 1];
    }
    EXPECT_EQ(orientations.size(), 20);
    EXPECT_GT(covered.size(), 0.96 * province.grid.size());
    EXPECT_LT(province.context.remarks.figures["fudged_modules"], 0.1 * out.modules.size());
    EXPECT_LT(std::ranges::max(shapes) - std::ranges::min(shapes), 20);
  }
}

TEST(Modules, ChangeOnlyAroundAHexThatFloods) {
  Province province;
  const modules::Outputs before = province.modules();
  province.water[province.grid.find("005-005")] = Water::lake;
  EXPECT_LE(hexes_changed(before, province.modules()), 8);
}

TEST(Modules, ScatterMoreWithoutMovingAny) {
  Province province(40, 30);
  province.settings = {.count = 10};
  const modules::Outputs few = province.modules();
  province.settings.count = 25;
  EXPECT_EQ(few.modules.size(), 10);
  EXPECT_EQ(hexes_changed(few, province.modules()), 15 * 4);
  province.settings.count = 1000;
  province.modules();
  EXPECT_THAT(province.context.remarks.warnings, Contains(HasSubstr("layout: tile")));
}

TEST(WrittenModules, TakeThePlaceOfOneRolledModuleAndMoveNoOther) {
  for (int seed = 0; seed < 8; ++seed) {
    Province province;
    province.dice = Dice(seed);
    province.add_module("mill", module_yaml("Mill", "terrain: clear\n"));
    const modules::Outputs before = province.modules();
    province.add_module("grove", module_yaml("Grove", "shape: 4\nterrain: woods\nregions: eastmark\n"));
    const modules::Outputs after = province.modules();
    EXPECT_EQ(hexes_changed(before, after), 4);
    EXPECT_EQ(written(after, "grove").footprint.shape, 4);
    for (const HexIndex h : written(after, "grove").hexes) EXPECT_EQ(province.biomes.at(h)->name, "forest");
  }
}

TEST(WrittenModules, LieBesideTheOneThatNamesThemAndWithTheirSet) {
  for (const modules::Layout layout : {modules::Layout::tile, modules::Layout::scatter}) {
    Province province;
    province.settings.layout = layout;
    province.add_module("a", module_yaml("A", "next: B\nat: 010-008\n"));
    province.add_module("b", module_yaml("B", "next: a\n"));
    for (const char* id : {"x", "y"}) province.add_module(id, module_yaml(id, "set: pair\n"));
    const modules::Outputs out = province.modules();
    EXPECT_EQ(written(out, "a").footprint.centre(), (Hex{10, 8}));
    EXPECT_TRUE(touch(province.grid, written(out, "a"), written(out, "b")));
    EXPECT_TRUE(touch(province.grid, written(out, "x"), written(out, "y")));
    EXPECT_THAT(province.context.remarks.warnings, IsEmpty());
  }
}

TEST(WrittenModules, AreFudgedWhereNoRotationFits) {
  Province province;
  for (int row = 3; row < 7; ++row) province.biomes.of_hex[province.grid.index_of({4, row})] = 2;
  province.add_module("wadi", module_yaml("Wadi", "terrain: desert\n"));
  const modules::Outputs out = province.modules();
  EXPECT_NE(written(out, "wadi").footprint.moved, 0);
  for (const Hex hex : written(out, "wadi").footprint.hexes) EXPECT_EQ(hex.col, 4);
}

TEST(WrittenModules, SayWhyTheyFitNowhere) {
  Province province;
  province.biomes.of_hex[50] = 2;
  province.add_module("a", module_yaml("A", "terrain: forrest\n"));
  province.add_module("b", module_yaml("B", "terrain: desert\n"));
  province.add_module("c", module_yaml("C", "regions: Westmarck\n"));
  province.add_module("d", module_yaml("D", "at: 900-001\n"));
  province.modules();
  EXPECT_THAT(
      province.context.remarks.warnings,
      testing::UnorderedElementsAre(HasSubstr("a.yaml: \"A\" fits nowhere: no land hex is \"forrest\", as its centre "
                                              "must be. Did you mean \"forest\"?"),
                                    HasSubstr("\"B\" fits nowhere: no four hexes"),
                                    HasSubstr("Did you mean \"Westmark\"?"), HasSubstr("\"900-001\" is no land hex")));
}

TEST(Modules, StayAsTheyAreWhenAnyHexIsPinnedAsItIs) {
  Province province(12, 10);
  province.water[40] = Water::lake;
  province.add_module("mill", module_yaml("Mill"));
  const modules::Outputs before = province.modules();
  const modules::Inputs in = province.module_inputs();
  const Publication shown = modules::publish(in, before);
  std::vector<int> changes;
  for (HexIndex h = 0; h < province.grid.size(); ++h) {
    province.id_pins = {{h, shown.hexes.at("module_id")(h)}};
    changes.push_back(hexes_changed(before, province.modules()));
  }
  EXPECT_THAT(changes, Each(0));
}

TEST(Modules, KeepAPinnedHexAndAnEditedRowUnderAnySeed) {
  Province province;
  province.add_module("mill", module_yaml("Mill"));
  province.id_pins = {{province.grid.find("003-004"), 3003}, {province.grid.find("008-008"), {}}};
  province.edits["015-010"] = {.cells = {{"shape", 2}, {"rotation", 3}, {"written", "mill"}},
                               .hex = province.grid.find("015-010")};
  for (int seed = 0; seed < 8; ++seed) {
    province.dice = Dice(seed);
    const modules::Outputs out = province.modules();
    EXPECT_EQ(layout_of(out)[province.grid.find("003-004")].substr(0, 7), "003-003");
    EXPECT_EQ(layout_of(out)[province.grid.find("008-008")], "");
    EXPECT_EQ(written(out, "mill").footprint, Footprint::of(province.grid.lattice(), {15, 10}, 2, 3));
    EXPECT_THAT(province.context.remarks.warnings, IsEmpty());
  }
}

TEST(Modules, WarnOfPinsThatNoModuleCanMeet) {
  Province province;
  province.id_pins = {{province.grid.find("003-004"), 9009}};
  province.edits["000-005"] = {.cells = {{"shape", 4}, {"rotation", 0}}, .hex = province.grid.find("000-005")};
  province.modules();
  EXPECT_THAT(province.context.remarks.warnings,
              testing::ElementsAre(HasSubstr("such as 003-004"), HasSubstr("000-005 cannot lie as its row says")));
}

}  // namespace
}  // namespace hexstock::test
