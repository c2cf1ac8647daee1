#include "core/codec.hpp"
#include "rolling.hpp"

namespace hexstock::test {
namespace {

const std::string kBeasts = ">>Beast\nowl\nfox\n\n# A comment\n>>swamp beast\neel\n";

TEST(Language, TablesNestAndMatchInAnyCase) {
  EXPECT_EQ(texts_of("[ DEN ]", kBeasts + ">>den\nden of the [beast]"), (Texts{"den of the owl", "den of the fox"}));
  EXPECT_EQ(texts_of("[E\u0301TANG]", ">>\u00E9tang\npond"), Texts{"pond"});
}

TEST(Language, ChoicesNestTakeWeightsAndMayBeEmpty) {
  EXPECT_EQ(texts_of("[x|[y|z] ^2|never ^0|]"), (Texts{"x", "y", "z", ""}));
  EXPECT_EQ(texts_of("<[x | y]>"), (Texts{"<x>", "<y>"}));
  EXPECT_EQ(texts_of("[What??|Halt]"), (Texts{"What??", "Halt"}));
}

TEST(Language, AnEmptyBracketLeavesNoStraySpace) {
  EXPECT_EQ(texts_of("the [old|] mill [again|]."),
            (Texts{"the old mill again.", "the old mill.", "the mill again.", "the mill."}));
}

TEST(Language, DiceCoverTheirRange) {
  EXPECT_EQ(texts_of("[2d2+1]"), (Texts{"3", "4", "5"}));
  EXPECT_EQ(texts_of("[d3x10 - 5]"), (Texts{"5", "15", "25"}));
  EXPECT_EQ(texts_of("[1d6-3>=1<=2]"), (Texts{"1", "2"}));
  EXPECT_EQ(texts_of("[1d2]-[1d2]").size(), 4);
}

TEST(Language, ACountAgreesWithItsNoun) {
  EXPECT_EQ(texts_of("[1d3-1 swamp beast]", kBeasts), (Texts{"no eels", "one eel", "two eels"}));
  EXPECT_EQ(texts_of("[14d1 t]", ">>t\na keeper of bees"), Texts{"14 keepers of bees"});
}

TEST(Language, AnArticleFitsWhatFollowsIt) {
  EXPECT_EQ(texts_of("A [beast], an [beast.upper]", ">>beast\nowl"), Texts{"An owl, an OWL"});
  EXPECT_EQ(texts_of("an [big |]owl"), (Texts{"a big owl", "an owl"}));
  EXPECT_EQ(texts_of(R"(Plan A [t], pizza [t], a\ [t])", ">>t\nowl"), Texts{"Plan A owl, pizza owl, a owl"});
}

TEST(Language, ModifiersApplyFromLeftToRight) {
  EXPECT_EQ(texts_of("[t.s.cap]; [t.a.title]; [t.upper.lower]; [3d1.words]", ">>t\nélan of the north"),
            Texts{"Élans of the north; An Élan of the North; élan of the north; three"});
}

TEST(Language, ValuesAreRememberedShownOrNot) {
  EXPECT_EQ(texts_of("[Pet=beast] and [$pet.s]", kBeasts), (Texts{"owl and owls", "fox and foxes"}));
  EXPECT_EQ(texts_of("[m:=tin|lead]<[$m][$m]>"), (Texts{"<tintin>", "<leadlead>"}));
}

TEST(Language, ALaterPromptRecallsWhatAnEarlierOneRemembered) {
  const Prompts prompts = Prompts::parse(kBeasts);
  const Prompt key = prompts.compile("[pet=beast]", {});
  const Prompt later = prompts.compile("[$pet]", {});
  for (int seed = 0; seed < 20; ++seed) {
    EXPECT_EQ(prompts.expand_after(key, Dice(seed), later, Dice(99)), prompts.expand(key, Dice(seed)));
  }
}

TEST(Language, AnotherNeverRepeatsWhileItCanHelpIt) {
  EXPECT_EQ(texts_of("[t][another t][another t]", ">>t\na ^1000\nb\nc ^0.001"), (Texts{"abc", "bac"}));
  EXPECT_EQ(texts_of("[t][another t]", ">>t\n[a|b]"), (Texts{"ab", "ba"}));
  EXPECT_EQ(texts_of("[t][another t]", ">>t\na"), Texts{"aa"});
}

TEST(Language, FactsChooseTables) {
  EXPECT_EQ(texts_of("[[@Biome] beast] in the [@biome]", kBeasts, {{"biome", "Swamp"}}), Texts{"eel in the Swamp"});
  EXPECT_EQ(texts_of("[[1d2]d1]"), (Texts{"1", "2"}));
}

TEST(Language, AFallbackStandsInForWhateverIsMissingAtAnyDepth) {
  EXPECT_EQ(texts_of("[@river ?? the stream] [$x ?? y] [none ?? z] [nearest Inn ?? far]"), Texts{"the stream y z far"});
  EXPECT_EQ(texts_of("[t ?? dry] [$seen ?? unseen]", ">>t\n[seen=a|b] by the [@river]"), Texts{"dry unseen"});
  EXPECT_EQ(texts_of("[t ?? lost]", ">>t\nnear [nearest Inn]"), Texts{"lost"});
  EXPECT_EQ(texts_of("[nearest Inn]"), Texts{"a far-off inn"});
}

TEST(Language, ABackslashKeepsACharacterPlain) {
  EXPECT_EQ(texts_of(R"(\[x\] [a\|b|a\|b] C:\dir)"), Texts{R"([x] a|b C:\dir)"});
  EXPECT_EQ(texts_of("[t]", ">>t\n\\#1 is 10\\^3"), Texts{"#1 is 10^3"});
}

TEST(Language, ATraceGivesEachRollWithItsLineAndOdds) {
  const Prompts prompts = Prompts::parse(">>outer\n<[inner]>\n>>inner\nx ^3\n# gap\nx");
  Trace trace;
  EXPECT_EQ(prompts.expand(prompts.compile("[lost ?? [outer]]", {}), Dice(1), {}, &trace), "<x>");
  ASSERT_EQ(trace.size(), 2);
  EXPECT_EQ(std::tie(trace[0].depth, trace[0].table, trace[0].text, trace[0].where.line),
            std::tuple(0, "outer", "<x>", 2));
  EXPECT_EQ(trace[1].depth, 1);
  EXPECT_EQ(trace[1].odds, trace[1].where.line == 4 ? 0.75 : 0.25);
}

TEST(Language, AddingABracketToALineLeavesItsOtherRollsAlone) {
  const Prompts prompts = Prompts::parse(kBeasts);
  const Prompt before = prompts.compile("[beast] [1d100] [beast]", {});
  const Prompt after = prompts.compile("[swamp beast] [beast] [1d100] [beast]", {});
  for (int seed = 0; seed < 50; ++seed) {
    EXPECT_EQ(prompts.expand(after, Dice(seed)), "eel " + prompts.expand(before, Dice(seed)));
  }
}

TEST(Library, OwnTablesReplaceBuiltInOnesEverywhereAndALaterFileWins) {
  MemoryFiles files;
  const File first = files.add("a.txt", ">>name word\nFirst");
  const File second = files.add("b.txt", ">>name word\nSecond\n>>river name\n[name word]");
  const Prompts prompts = Prompts::load(files, {first, second});
  EXPECT_EQ(prompts.roll("river name", Dice(1)), "Second");
  EXPECT_THAT(tally(prompts, "[lake name]", 50), testing::Contains(testing::Key("Lake Second")));
}

TEST(Library, SurvivesBeingStored) {
  const Prompts prompts = Prompts::parse(kBeasts);
  EXPECT_EQ(tally(decode<Prompts>(encode(prompts)), "[beast]", 50), tally(prompts, "[beast]", 50));
}

TEST(Library, KnowsWhichTablesAPromptMightReach) {
  const Prompts prompts = Prompts::parse(kBeasts + ">>den\n[[@biome] beast]\n>>unused\n[beast]");
  EXPECT_THAT(prompts.reachable({prompts.compile("[den]", {})}), testing::ElementsAre("den", "swamp beast"));
}

}  // namespace
}  // namespace hexstock::test
