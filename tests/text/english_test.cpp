#include "text/english.hpp"

#include "rolling.hpp"

namespace hexstock::test {
namespace {

TEST(English, TheArticleGoesBySound) {
  for (const char* phrase :
       {"owl", "Hour", "heir", "honest man", "umbrella", "uninvited guest", "usher", "onerous task", "8-foot wall",
        "11th son", "18,000-ton ship", "X-shaped scar", "émigré", "\"old\" friend", "“old” friend", "*elf*"}) {
    EXPECT_TRUE(text::takes_an(phrase)) << phrase;
  }
  for (const char* phrase : {"fox", "horse", "unicorn", "useful thing", "usurper", "ewe", "eunuch", "one-eyed man",
                             "once-great hall", "110-foot wall", "U-shaped valley", "yak", ""}) {
    EXPECT_FALSE(text::takes_an(phrase)) << phrase;
  }
}

TEST(English, ThePluralChangesTheHeadNoun) {
  const std::map<std::string, std::string> plurals{{"fox", "foxes"},
                                                   {"harpy", "harpies"},
                                                   {"monkey", "monkeys"},
                                                   {"dire wolf", "dire wolves"},
                                                   {"Dwarf", "Dwarves"},
                                                   {"ferryman", "ferrymen"},
                                                   {"shaman", "shamans"},
                                                   {"musk ox", "musk oxen"},
                                                   {"reindeer", "reindeer"},
                                                   {"ELF", "ELVES"},
                                                   {"snow goose", "snow geese"},
                                                   {"mongoose", "mongooses"},
                                                   {"ibis", "ibises"},
                                                   {"herders", "herders"},
                                                   {"monarch", "monarchs"},
                                                   {"an owl", "owls"},
                                                   {"keeper of bees", "keepers of bees"},
                                                   {"man-at-arms", "men-at-arms"},
                                                   {"half-orc", "half-orcs"},
                                                   {"*witch*", "*witches*"},
                                                   {"monk with a bell", "monks with a bell"},
                                                   {"", ""}};
  for (const auto& [one, many] : plurals) EXPECT_EQ(text::plural_of(one), many);
}

}  // namespace
}  // namespace hexstock::test
