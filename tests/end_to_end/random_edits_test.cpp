#include <fmt/core.h>
#include <gtest/gtest.h>

#include <array>
#include <random>

#include "end_to_end/vale.hpp"

namespace hexstock::test {
namespace {

/// A referee who does things at random, and remembers what they typed.
class Referee {
 public:
  explicit Referee(unsigned seed) : random_(seed) {}

  [[nodiscard]] const Vale& vale() const { return vale_; }
  [[nodiscard]] const std::string& diary() const { return diary_; }
  int roll(std::size_t sides) { return static_cast<int>(random_() % sides); }

  void edit_a_file() {
    const int n = ++made_;
    switch (roll(8)) {
      case 0:
        return add("hexfill.csv",
                   fmt::format("new{0},Lair,{1},{2},{3},[beast] {0},[beast]\n", n, 1 + roll(4), roll(3), 2 + roll(20)));
      case 1:
        return add("prompts.txt", fmt::format("beast{} ^{}\n", n, 1 + roll(3)));
      case 2:
        return toggle("hexfill.csv", "den,Lair,3", "den,Lair,9");
      case 3:
        return toggle("world.yaml", "seed: 1", "seed: 2");
      case 4:
        return grow();
      default:
        const auto& [one, other] = kSettings[roll(kSettings.size())];
        return toggle("world.yaml", one, other);
    }
  }

  /// An edit that a new world can be given too. Returns the label of the hex whose slots may follow it.
  std::string edit_a_hex() {
    std::string label = any_hex();
    if (typed_.contains(label)) return "";
    const Record hex = vale_.hex(label);
    const std::array<Record, 6> edits = {{
        {{"hexfill_text", "Mine"}, {"hexfill_entry", hex.at("hexfill_entry")}, {"hexfill", hex.at("hexfill")}},
        {{"hexfill", hex.at("hexfill") == "Weird" ? "Lair" : "Weird"}},
        {{"hexfill_entry", hex.at("hexfill_entry") == "dragon" ? "stones" : "dragon"}},
        {{"hexfill_hidden", hex.at("hexfill_hidden").empty() ? "Lair" : ""}},
        {{"biome", hex.at("biome") == "swamp" ? "desert" : "swamp"}},
        {{"notes", "Seen"}},
    }};
    typed_[label] = edits[roll(edits.size())];
    for (const auto& [column, value] : typed_[label]) type(vale_, label, column, value);
    return typed_[label].contains("hexfill_text") ? "" : label;
  }

  void reroll() {
    rerolled_.push_back(any_hex());
    command("reroll", {"--hex", rerolled_.back()});
  }

  /// Work that depends on the world at the time, and so cannot be replayed.
  void meddle() {
    const auto& [layer, column] = kTexts[roll(kTexts.size())];
    const std::string row = fmt::format("WHERE fid = (SELECT fid FROM {} LIMIT 1 OFFSET {})", layer, roll(3));
    switch (roll(6)) {
      case 0:
        return command("lock", {"--hex", any_hex(), any_hex()});
      case 1:
        return command(roll(2) == 0 ? "lock" : "unlock", {"--region", vale_.hex(any_hex()).at("region")});
      case 2:
        return command("reset", {"--region", vale_.hex(any_hex()).at("region")});
      case 3:
        return sql(vale_, roll(2) == 0 ? "DELETE FROM hexes WHERE label = '" + any_hex() + "'"
                                       : fmt::format("DELETE FROM {} {}", layer, row));
      default:
        return sql(vale_, fmt::format("UPDATE {} SET {} = 'Mine {}' {}", layer, column, ++made_, row));
    }
  }

  /// Builds the world from nothing in `clean`, and then does the same work on it.
  void replay_in(const World& clean) {
    for (const char* file : {"world.yaml", "hexfill.csv", "prompts.txt"}) clean.write(file, vale_.read(file));
    clean.run();
    for (const std::string& label : rerolled_) clean.call("reroll", {"--hex", label});
    // Typing what a cell holds already pins nothing, so each cell is first given something else.
    for (const bool is_final : {false, true}) {
      for (const auto& [label, cells] : typed_) {
        for (const auto& [column, value] : cells)
          type(clean, label, column, is_final ? value : stand_in(column, value));
      }
      clean.run();
    }
  }

 private:
  static constexpr std::array<std::pair<const char*, const char*>, 6> kSettings = {{
      {"count: 4", "count: 7"},
      {"count: 3", "count: 5"},
      {"Lair: 30%", "Lair: 40%"},
      {"d20", "d8"},
      {"\nrivers:", "\n#rivers:"},
      {"\nroads:", "\n#roads:"},
  }};
  static constexpr std::array<std::pair<const char*, const char*>, 6> kTexts = {{{"regions", "name"},
                                                                                 {"dungeons", "name"},
                                                                                 {"dungeon_rooms", "text"},
                                                                                 {"encounters", "text"},
                                                                                 {"settlements", "name"},
                                                                                 {"rumours", "text"}}};

  static std::string stand_in(const std::string& column, const std::string& value) {
    if (column == "biome") return "tundra";
    if (column == "hexfill_entry") return value == "den" ? "nest" : "den";
    return "Other";
  }

  std::string any_hex() {
    const std::vector<Record> land = vale_.rows("SELECT label FROM hexes WHERE region NOT NULL ORDER BY label");
    return land[roll(land.size())].at("label");
  }
  void add(const char* file, const std::string& line) {
    diary_ += line;
    vale_.append(file, line);
  }
  void toggle(const char* file, std::string one, std::string other) {
    if (vale_.read(file).find(one) == std::string::npos) one.swap(other);
    diary_ += other + '\n';
    vale_.replace(file, one, other);
  }
  void grow() {
    diary_ += "one more row\n";
    vale_.replace("world.yaml", fmt::format("rows: {}", rows_), fmt::format("rows: {}", rows_ + 1));
    ++rows_;
  }
  void command(const std::string& name, const Words& flags) {
    diary_ += name + ' ' + flags.back() + '\n';
    vale_.call(name, flags);
  }
  void sql(const World& world, const std::string& statement) {
    if (&world == &vale_) diary_ += statement + '\n';
    world.edit(statement);
  }
  void type(const World& world, const std::string& label, const std::string& column, const std::string& value) {
    sql(world, fmt::format("UPDATE hexes SET {} = nullif('{}', '') WHERE label = '{}'", column, value, label));
  }

  Vale vale_;
  std::mt19937 random_;
  std::map<std::string, Record> typed_;
  Words rerolled_;
  std::string diary_;
  int made_ = 0;
  int rows_ = 16;
};

class RandomEdits : public testing::TestWithParam<unsigned> {};

TEST_P(RandomEdits, LeaveEachRerunEqualToACleanBuildWithTheSameEdits) {
  Referee referee(GetParam());
  for (int round = 0; round < 5; ++round) {
    if (referee.roll(3) == 0) referee.reroll();
    referee.edit_a_hex();
    referee.edit_a_hex();
    referee.edit_a_file();
    if (referee.roll(3) == 0) referee.vale().run({"--only", "slots,hexfill"});
    referee.vale().run();
    const World clean("");
    referee.replay_in(clean);
    ASSERT_EQ(differences(referee.vale().content(), clean.content()), "") << referee.diary();
  }
}

TEST_P(RandomEdits, AndLocksLeaveEachRerunEqualToOneThatRemembersNoResult) {
  Referee referee(GetParam());
  const Vale& vale = referee.vale();
  for (int round = 0; round < 8; ++round) {
    referee.meddle();
    referee.meddle();
    const std::string edited = referee.edit_a_hex();
    if (referee.roll(2) == 0) referee.edit_a_file();
    const std::string work =
        "SELECT label, hexfill_text, locked FROM hexes WHERE (locked OR hexfill_text = 'Mine') AND label != '" +
        edited + "' ORDER BY label";
    const std::vector<Record> before = vale.rows(work);
    vale.run();
    ASSERT_EQ(vale.rows(work), before) << referee.diary();
    vale.write("forgetful.gpkg", vale.read("world.gpkg"));
    std::ignore = vale.rows("DELETE FROM hexstock_state WHERE name LIKE 'cache/%'", "forgetful.gpkg");
    vale.run({"--output", vale.path("forgetful.gpkg")});
    ASSERT_EQ(differences(vale.content(), vale.content("forgetful.gpkg")), "") << referee.diary();
  }
}

/// HEXSTOCK_TRIALS asks for a longer search.
unsigned trials() {
  const char* asked = std::getenv("HEXSTOCK_TRIALS");
  return asked != nullptr ? std::stoul(asked) : 3;
}

INSTANTIATE_TEST_SUITE_P(Seeds, RandomEdits, testing::Range(0U, trials()));

}  // namespace
}  // namespace hexstock::test
