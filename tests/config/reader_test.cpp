#include "config/reader.hpp"

#include <gmock/gmock.h>

#include "support/fixtures.hpp"

namespace hexstock::config {
namespace {

using testing::AllOf;
using testing::HasSubstr;

struct Camp {
  enum class Roof : std::uint8_t { canvas, turf_and_moss };

  int tents = 1;
  Length walk{1000};
  Chance rain;
  Roof roof = Roof::canvas;
  std::vector<Name> guests;
  std::map<Name, int> stores;
  std::optional<File> roster;

  void fields(Fields& f) {
    f("tents", tents, "", between(0, 99));
    f("walk", walk, "");
    f("rain", rain, "");
    f("roof", roof, "", one_of({"canvas", "turf_and_moss"}));
    f("guests", guests, "");
    f("stores", stores, "");
    f("roster", roster, "");
  }
};

struct Camps {
  Camp summer;
  Camp winter_camp;

  void fields(Fields& f) {
    f("summer", summer, "");
    f("winter_camp", winter_camp, "");
  }
};

Camps camps_in(const std::string& yaml, const std::string& path = "world.yaml") {
  Camps camps;
  read_yaml(yaml, {.name = "world.yaml", .path = path}, describe(camps)).faults.throw_if_any();
  return camps;
}

std::string meaning_of(const std::string& yaml) {
  Camps camps = camps_in(yaml);
  return show(describe(camps));
}

std::string faults_in(const std::string& yaml) {
  return test::error_of([&] { camps_in(yaml); });
}

TEST(Config, MeansTheSameHoweverItIsTyped) {
  const std::string clean =
      meaning_of("winter_camp: {tents: 10, walk: 7 mi, rain: 25%, roof: turf_and_moss, guests: [Ash]}");
  for (const char* typed : {
           "Winter Camp:\n  TENTS: 010\n  walk: 2 parasang\n  rain: 1 in 4\n  roof: Turf and moss\n  guests: Ash",
           "winter-camp:\n\tguests:\n\t\t- Ash\n\troof: turf_and_moss\n\train: 0.25\n\twalk: 7mi\n\ttents: 10.0",
           "---\n# mine\nwinter_camp:\n\u00A0\u00A0{tents: '10', walk: 7 MI, rain: 25 %, roof: turf_and_moss, guests: "
           "[' Ash ']}\nsummer:\n...\n",
       }) {
    EXPECT_EQ(meaning_of(typed), clean) << typed;
  }
}

TEST(Config, MergesAnAnchorUnderTheKeysBesideIt) {
  const Camps camps = camps_in("summer: &base {tents: 3, rain: 50%}\nwinter_camp: {<<: *base, tents: 4}");
  EXPECT_EQ(camps.winter_camp.tents, 4);
  EXPECT_EQ(camps.winter_camp.rain.share, 0.5);
}

TEST(Config, NamesEveryFaultWithItsLineValueAndRemedy) {
  EXPECT_THAT(
      faults_in(
          "summer:\n  tents: 100\n  walk: 6\n  roof: canvass\n  tnets: 1\n  stores: {oats: 1, Oats: 2}\nsummer: {}"),
      AllOf(HasSubstr("world.yaml:2: summer.tents is \"100\". Use a whole number from 0 to 99."),
            HasSubstr("world.yaml:3: summer.walk is \"6\". Use a length"),
            HasSubstr("world.yaml:4: summer.roof is \"canvass\". Did you mean \"canvas\"?"),
            HasSubstr("world.yaml:5: summer has no key \"tnets\". Did you mean \"tents\"?"),
            HasSubstr("world.yaml:6: \"Oats\" is repeated"),
            HasSubstr("world.yaml:7: \"summer\" is repeated from line 1")));
}

TEST(Config, NamesTheCauseOfWhatIsAmbiguous) {
  EXPECT_THAT(faults_in("summer:\n  tents: 1\n\train: 1%"),
              HasSubstr("world.yaml:3: this line is indented with a tab"));
  EXPECT_THAT(faults_in("summer: {}\n---\nwinter_camp: {}"), HasSubstr("world.yaml:2: a second YAML document"));
  EXPECT_THAT(faults_in("summer: {tents:3}"), HasSubstr("space after the colon"));
  EXPECT_THAT(faults_in("summer: {roster: \"C:\\camp\\list.csv\"}"), HasSubstr("Windows path"));
  EXPECT_THAT(faults_in("summer: {roster: \"camp\\tents.csv\"}"), HasSubstr("Windows path"));
}

TEST(Config, RefusesAliasCyclesBombsAndDeepNests) {
  std::string bomb = "a: &a [x, x, x, x, x, x, x, x, x, x]\n";
  for (char name = 'b'; name < 'm'; ++name) {
    bomb += {name, ':', ' ', '&', name, ' ', '['};
    for (int copy = 0; copy < 10; ++copy) bomb += {'*', static_cast<char>(name - 1), ','};
    bomb += "]\n";
  }
  EXPECT_THAT(faults_in(bomb), HasSubstr("aliases"));
  EXPECT_THAT(faults_in("summer: &loop {guests: *loop}"), HasSubstr("alias that repeats itself"));
  EXPECT_THAT(faults_in("summer: " + std::string(100'000, '[')), HasSubstr("world.yaml"));
}

TEST(Config, FindsFilesBesideItselfWhicheverWayTheSlashesLean) {
  const test::TempFolder folder;
  const std::string roster = folder.write("lists/roster.xlsx", "");
  const Camps camps = camps_in("summer:\n  roster: lists\\roster.xlsx#May", folder.path("world.yaml"));
  EXPECT_EQ(camps.summer.roster->path, roster);
  EXPECT_EQ(camps.summer.roster->part, "May");
  EXPECT_THAT(test::error_of([&] { camps_in("summer: {roster: lists/Rooster.xlsx}", folder.path("world.yaml")); }),
              HasSubstr("Did you mean \"roster.xlsx\"?"));
}

}  // namespace
}  // namespace hexstock::config
