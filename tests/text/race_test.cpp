#include "text/race.hpp"

#include <algorithm>
#include <cmath>

#include "rolling.hpp"

namespace hexstock::test {
namespace {

using text::Race;

std::vector<std::string> numbered_lines(int count) {
  std::vector<std::string> lines;
  lines.reserve(count);
  for (int i = 0; i < count; ++i) lines.push_back("line " + std::to_string(i));
  return lines;
}

/// With weights from 1 to `kinds`.
std::vector<Race::Runner> runners_of(const std::vector<std::string>& lines, std::size_t kinds) {
  std::vector<Race::Runner> runners;
  runners.reserve(lines.size());
  for (const std::string& line : lines) runners.push_back({line, 1.0 + static_cast<double>(runners.size() % kinds)});
  return runners;
}

TEST(Race, GivesWhatTakingEveryLogarithmGives) {
  for (const int count : {1, 2, 31, 32, 33, 100, 256, 260, 777}) {
    const std::vector<std::string> lines = numbered_lines(count);
    const std::vector<Race::Runner> runners = runners_of(lines, 1 + (count % 4));
    const Race race(runners);
    for (int seed = 0; seed < 300; ++seed) {
      const std::uint64_t bits = Dice(seed).bits();
      const auto slow = std::ranges::min_element(runners, {}, [&](const Race::Runner& runner) {
        const auto draw = static_cast<std::uint32_t>((digest_of(runner.text) ^ bits) * ((bits >> 32U) | 1U));
        return -std::log1p(-(draw * 0x1p-32)) / runner.weight;
      });
      ASSERT_EQ(race.winner(Dice(seed)), slow - runners.begin());
    }
  }
}

TEST(Race, LinesWinInProportionToTheirWeights) {
  constexpr int kRolls = 100'000;
  for (const auto& [count, kinds] : {std::pair{2, 1}, {3, 3}, {7, 1}, {40, 5}, {1000, 2}}) {
    const std::vector<std::string> lines = numbered_lines(count);
    const std::vector<Race::Runner> runners = runners_of(lines, kinds);
    const Race race(runners);
    std::vector<int> wins(count);
    for (int seed = 0; seed < kRolls; ++seed) ++wins[race.winner(Dice(seed))];
    double chi_square = 0;
    for (int r = 0; r < count; ++r) {
      const double expected = kRolls * runners[r].weight / race.total_weight();
      chi_square += (wins[r] - expected) * (wins[r] - expected) / expected;
    }
    EXPECT_LT(chi_square, count + (4 * std::sqrt(2.0 * count))) << count << " lines";
  }
}

TEST(Race, ALineWrittenTwiceComesUpTwiceAsOften) {
  EXPECT_NEAR(tally(Prompts::parse(">>t\nx\ny\nx"), "[t]", 9000)["x"], 6000, 200);
}

TEST(Race, NeitherOrderNorANewLineChangesATextThatDoesNotShowIt) {
  const Prompts before = Prompts::parse(">>t\n[c] and [another c] ^2\n[1d6 c]\n>>c\nochre\nindigo ^3\ngrey");
  const Prompts after =
      Prompts::parse(">>c\ngrey\nvermilion ^2\nindigo ^3\nochre\n>>t\n[1d6 c]\n[c] and [another c] ^2");
  int shown = 0;
  for (int seed = 0; seed < 2000; ++seed) {
    const std::string text = after.roll("t", Dice(seed));
    if (text.find("vermilion") == std::string::npos) {
      ASSERT_EQ(text, before.roll("t", Dice(seed)));
    } else {
      ++shown;
    }
  }
  EXPECT_GT(shown, 500);
}

}  // namespace
}  // namespace hexstock::test
