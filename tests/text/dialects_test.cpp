#include <cmath>

#include "core/names.hpp"
#include "rolling.hpp"
#include "text/unique_lines.hpp"

namespace hexstock::test {
namespace {

using Percentages = std::map<std::string, int>;

/// The share of the table `t` that each text has.
Percentages percentages(const std::string& file) {
  const Prompts prompts = Prompts::parse(file);
  Percentages found;
  for (int seed = 0; seed < 300; ++seed) {
    Trace trace;
    const std::string text = prompts.roll("t", Dice(seed), {}, &trace);
    found[text] = static_cast<int>(std::lround(100 * trace.front().odds));
  }
  return found;
}

std::string warnings_of(const std::string& file) { return join(Prompts::parse(file).warnings(), "\n"); }

TEST(PastedRanges, GiveTheOddsOfTheirDie) {
  for (const char* lines : {"01-75 wolves\n76-00 bandits", "4. bandits\n1 – 3: wolves",
                            "d8 Result\n1-6\twolves\n7+ - bandits", "11-53 wolves\n54-66 bandits",
                            "01-75\u00A0wolves\n76\u2009–\u200900\u00A0-\u00A0bandits", "2-8 wolves\n9-12 bandits"}) {
    const Percentages found = percentages(std::string(">>t\n") + lines);
    EXPECT_EQ(found.at("wolves"), lines[0] == '2' ? 72 : 75) << lines;
    EXPECT_EQ(found.size(), 2);
  }
}

TEST(PastedRanges, CountsStayInTheText) {
  EXPECT_EQ(texts_of("[t]", ">>t\n1 mile\n2 miles\n3 miles\n4 miles").count("2 miles"), 1);
  EXPECT_EQ(texts_of("[t]", ">>t\n1 ogre\n2 wolves"), (Texts{"1 ogre", "2 wolves"}));
  EXPECT_EQ(warnings_of(">>t\n1-4 wolves\n1-6 bandits"), "");
  EXPECT_THAT(warnings_of(">>t\n01-60 wolves\n71-00 bandits"), AllOf(HasSubstr(":3:"), HasSubstr("61 to 70")));
}

TEST(HexstockFiles, WhatWasPastedFromElsewhereIsNamed) {
  EXPECT_EQ(texts_of("[t]", "```\n>>t\nowl\n---\n```"), Texts{"owl"});
  EXPECT_THAT(warnings_of(">>t\nowl\n---"), HasSubstr(":3: \"---\" is taken for a rule"));
  EXPECT_THAT(warnings_of(">>t\nowl\n;beast\n1,fox"), HasSubstr("look like Hex Describe"));
  EXPECT_THAT(warnings_of(";t\n1,owl[lost]\nfox"),
              AllOf(HasSubstr(":3: \"fox\" is left out"), HasSubstr("\"lost\" (line 2)")));
}

TEST(DigitDice, HaveOnlyTheDigitsOfADie) {
  const Texts rolls = texts_of("[d66]");
  EXPECT_EQ(rolls.size(), 36);
  EXPECT_THAT(rolls, testing::Each(testing::MatchesRegex("[1-6][1-6]")));
  EXPECT_THAT(texts_of("[d666]"), testing::Each(testing::MatchesRegex("[1-6]{3}")));
}

Texts perchance(const std::string& item) {
  return texts_of(
      "[output]",
      "// Lists\nbird\n\towl\n\twren\nname = old mill\nanimal\n  fox\n    cry = yip\n  eel\n    cry = hiss\n"
      "inn\n  $output = the [this.sign]\n  sign\n    Bell\noutput\n  " +
          item);
}

TEST(Perchance, ListsHaveOddsAndShorthand) {
  EXPECT_EQ(percentages("t\n  a ^1/2\n  b^1.5 // often"), (Percentages{{"a", 25}, {"b", 75}}));
  EXPECT_EQ(perchance("{A} [bird], {x|y^0}"), (Texts{"An owl, x", "A wren, x"}));
  EXPECT_EQ(perchance("{0-2} egg{s}"), (Texts{"0 eggs", "1 egg", "2 eggs"}));
  EXPECT_EQ(perchance(R"({a-b}\s\[<b>[name.titleCase]</b>\] [name.pluralForm] [inn])"),
            (Texts{"a [**Old Mill**] old mills the Bell", "b [**Old Mill**] old mills the Bell"}));
}

TEST(Perchance, VariablesHoldItemsOrLists) {
  EXPECT_EQ(perchance("[a = animal.selectOne] [a.cry] [a.upperCase]"), (Texts{"fox yip FOX", "eel hiss EEL"}));
  EXPECT_EQ(perchance("[animal.selectOne.cry]"), (Texts{"yip", "hiss"}));
  EXPECT_EQ(perchance("[b = bird] [b]").size(), 4);
  EXPECT_EQ(perchance("[c = bird.consumableList, \"\"][c] [c]"), (Texts{"owl wren", "wren owl"}));
  EXPECT_EQ(perchance("[bird.selectUnique(2).joinItems(\", \")]"), (Texts{"owl, wren", "wren, owl"}));
  EXPECT_EQ(perchance("[n = {1-2}]: [name.selectMany(n).joinItems('/')]"),
            (Texts{"1: old mill", "2: old mill/old mill"}));
}

TEST(Perchance, WhatIsNotSupportedIsNamedWithItsLine) {
  for (const char* item :
       {"{import:noun}", R"([n > 1 ? "a" : "b"])", "[bird.getLength]", "owl ^[n == 1]", "[brid]", "f(x) => x"})
    EXPECT_THAT(error_of([&] { perchance(item); }), HasSubstr("prompts.txt:16: ")) << item;
}

Texts pad(const std::string& item) {
  return texts_of("[main]",
                  "; Tables\nSet: once={1d2}\nDefine: each={1d2}\nTable: Bird\nowl\nwren\n\nTable: Say\n{$2}-{$1}\n"
                  "Table: Cry\nType: Dictionary\nDefault: hush\nowl:hoot\n"
                  "Table: Size\nRoll: 1d1+{n}\n1-2:small\n3:big\nTable: Main\nSet: n=2\n" +
                      item);
}

TEST(InspirationPad, WeightsAndLookupsGiveTheirOdds) {
  EXPECT_EQ(percentages("table: t\n3:a\nb"), (Percentages{{"a", 75}, {"b", 25}}));
  EXPECT_EQ(percentages("Table: t\nType: Lookup\nRoll: 2d6\nDefault: c\n2-6:a\n7:b"),
            (Percentages{{"a", 42}, {"b", 17}, {"c", 42}}));
  EXPECT_EQ(pad("[@size] [#1 size] [#2 bird] [#owl cry] [#fox cry]"), Texts{"big small wren hoot hush"});
}

TEST(InspirationPad, CallsTakeCountsParametersAndFilters) {
  EXPECT_EQ(pad("[!{n} bird >> upper >> sort >> implode \" & \"]"), Texts{"OWL & WREN"});
  EXPECT_EQ(pad("\\a [@b=bird] &\n[{b} >> bold]"), (Texts{"an owl **owl**", "a wren **wren**"}));
  EXPECT_EQ(pad("[@say with a, [|b|c|]]<br>[oLD mill >> proper]"), (Texts{"b-a\nOld Mill", "c-a\nOld Mill"}));
}

TEST(InspirationPad, ExpressionsAndConditionsAreWorkedOut) {
  EXPECT_EQ(pad("{x=='{2d1}'}{floor(({x}+5)/n)} {max(1, n^3)} {7/2} {{n}d1*10}"), Texts{"3 8 3.5 20"});
  EXPECT_EQ(pad("[when]{n}>=10[do]many[else]few[end] [when not]{n}=2[do]odd[end]"), Texts{"few"});
  EXPECT_EQ(pad("{once}{once}"), (Texts{"11", "22"}));
  EXPECT_EQ(pad("{each}{each}").size(), 4);
}

TEST(InspirationPad, SetRunsOnceForARollWithVariables) {
  const std::string file =
      "Table: t\nSet: n={1d3}\nRoll: {n}\nDefault: more {n}\n1:one {n}\n2:two {n}\nTable: u\n[#1 t]";
  EXPECT_EQ(texts_of("[t]", file), (Texts{"one 1", "two 2", "more 3"}));
  EXPECT_EQ(texts_of("[u]", file), (Texts{"one 1", "one 2", "one 3"}));
}

TEST(InspirationPad, ATableWithNoNameIsRefusedInItsOwnTerms) {
  EXPECT_THAT(fault_of("x", "Table:\nowl"), AllOf(HasSubstr(":1: \"Table:\" opens"), Not(HasSubstr(">>"))));
}

TEST(InspirationPad, WhatIsNotSupportedIsNamedWithItsLine) {
  for (const char* item : {"[@bird >> eachchar x]", "{length(n)}", "[@brid]", "{nosuch}", "[when]a[do]b", "{n/0}"})
    EXPECT_THAT(error_of([&] { pad(item); }), HasSubstr("prompts.txt:20: ")) << item;
  EXPECT_THAT(warnings_of("Header: Hello\nTable: t\na"), HasSubstr(":1: the command \"header\" has no effect"));
}

TEST(FoundryTables, RangesOnTheFormulaGiveTheOdds) {
  EXPECT_EQ(
      percentages(
          R"({"name": "t", "formula": "2d6", "results": [{"text": "a", "range": [2, 7]}, {"text": "b", "range": [7, 12]}]})"),
      (Percentages{{"a", 42}, {"a; b", 17}, {"b", 42}}));
  EXPECT_EQ(percentages(R"({"name": "t", "results": [{"text": "a", "weight": 3}, {"description": "b"}]})"),
            (Percentages{{"a", 75}, {"b", 25}}));
}

TEST(FoundryTables, NumbersMayBeInQuotes) {
  for (const char* results : {R"({"text": "a", "weight": "3"}, {"text": "b"})",
                              R"({"text": "a", "range": ["1", "3"]}, {"text": "b", "range": ["4", "4"]})"}) {
    EXPECT_EQ(percentages(std::string(R"({"name": "t", "results": [)") + results + "]}"),
              (Percentages{{"a", 75}, {"b", 25}}));
  }
}

TEST(FoundryTables, RollsLinksAndInnerTablesAreFollowed) {
  const std::string outer = R"({"name": "t", "results": [{"name": "Inner", "documentUuid": "RollTable.x"}]})";
  const std::string inner =
      R"({"name": "Inner", "results": [{"description": "<p>[[/r 2d1 # n]]{x} @UUID[Actor.y]{wolves} [sic]</p>"}]})";
  EXPECT_EQ(texts_of("[t]", '[' + outer + ',' + inner + ']'), Texts{"2 wolves [sic]"});
  EXPECT_EQ(texts_of("[t]", outer + '\n' + inner), Texts{"2 wolves [sic]"});
  EXPECT_THAT(fault_of("", outer), HasSubstr("\"Inner\" is not a table"));
  EXPECT_THAT(fault_of("", "{\"name\": \"t\", \"results\": [\n{\"text\": \"[[4d6kh3]]\"}]}"),
              HasSubstr(":2: the inline roll"));
}

TEST(HexDescribe, GivesWhatTheOriginalGives) {
  const auto text = [](const std::string& line) {
    return texts_of("[t]", ";relic# a remark\n1,the hammer of WAR\n;Word\n1,Upper\n;word\n1,lower\n;t\n1," + line);
  };
  EXPECT_EQ(text("A[nosuch]B[Relic] [later relic]"), Texts{"AB the hammer of WAR"});
  EXPECT_EQ(text("[store 0 as g][g?||yes][!g||no]"), Texts{"no"});
  EXPECT_EQ(text("[save Word][save word][same Word] [save word][save Word][same word]"), Texts{"Upper lower"});
  EXPECT_EQ(text("[7%3] [(1+2)*3] [([1d1]+4)%3]"), Texts{"1 9 2"});
  EXPECT_EQ(text("[highlightcase relic], [titlecase relic]"), Texts{"The Hammer of War, The Hammer Of War"});
  EXPECT_EQ(text("[with word] [and word]"), Texts{"lower …"});
}

TEST(HexDescribe, ALineOfWeightZeroComesUpOnceInAWorld) {
  const Prompts prompts = Prompts::parse(";a\n0,crown\n1,rag\n;t\n1,[a] [a]");
  UniqueLines unique_lines;
  Facts facts;
  facts.unique_lines = &unique_lines;
  std::string all;
  for (const bool is_final : {false, true}) {
    all.clear();
    if (is_final) unique_lines.close();
    for (facts.rank = 0; facts.rank < 50; ++facts.rank) all += prompts.roll("t", Dice(facts.rank), facts);
  }
  EXPECT_EQ(std::ranges::count(all, 'c'), 1);
}

TEST(Tracery, HtmlBecomesText) {
  EXPECT_EQ(texts_of("[t]", R"({"t": "<p>Salt &amp; <i>caf&eacute;</i>&#33;<br>Wolves.</p>"})"),
            Texts{"Salt & *café*!\nWolves."});
}

}  // namespace
}  // namespace hexstock::test
