#include <gtest/gtest.h>

#include <atomic>

#include "core/cell.hpp"
#include "core/codec.hpp"
#include "core/dice.hpp"
#include "core/error.hpp"
#include "core/names.hpp"
#include "core/numbers.hpp"
#include "core/parallel.hpp"
#include "core/seal.hpp"
#include "core/table.hpp"
#include "support/fixtures.hpp"

namespace hexstock {
namespace {

TEST(Names, MatchWhateverTheirCaseSpacesOrUnicodeForm) {
  EXPECT_TRUE(same_name("Côte  d'Ivoire\u00A0", "CO\u0302TE D'IVOIRE"));
  EXPECT_FALSE(same_name("Cote", "Côte"));
  EXPECT_EQ(fold_header("Pct In_Lair"), fold_header("pct_in_lair"));
}

TEST(Numbers, AreReadWholeOrNotAtAll) {
  EXPECT_EQ(parse_integer("010"), 10);
  EXPECT_EQ(parse_integer("3.0"), 3);
  EXPECT_EQ(parse_chance("1 in 4"), 0.25);
  EXPECT_EQ(parse_length("1 parasang"), 3.5 * kMetresInMile);
  for (const char* bad : {"", "3.5", "3 wolves", "nan", "1e99", "+-3"})
    EXPECT_EQ(parse_integer(bad), std::nullopt) << bad;
  for (const char* bad : {"120%", "1 in 0", "-1%", "12"}) EXPECT_EQ(parse_chance(bad), std::nullopt) << bad;
}

TEST(Table, KnowsItsHeadersAsRRewritesThem) {
  Faults faults;
  const Table table({.rows = {{1, {"Key.prompt", "X..in.lair", "min-required"}}, {2, {"a den", "40", "2"}}}},
                    {{"key_prompt"}, {"pct_in_lair", {"% in lair"}}, {"min", {"min_required"}}}, faults);
  const TableRow& row = table.rows().at(0);
  EXPECT_EQ(row.text("key_prompt"), "a den");
  EXPECT_EQ(row.number("pct_in_lair"), 40);
  EXPECT_EQ(row.integer("min"), 2);
}

TEST(Codec, GivesBackWhatItWasGivenAndRefusesWhatIsCutShort) {
  using Nest = std::map<std::string, std::vector<std::optional<Cell>>>;
  const Nest nest = {{"a", {Cell{}, std::nullopt, Cell{3}, Cell{0.5}}}, {"", {Cell{"owl"}}}};
  const std::string bytes = encode(nest);
  EXPECT_EQ(decode<Nest>(bytes), nest);
  for (std::size_t size = 0; size < bytes.size(); ++size)
    EXPECT_THROW(decode<Nest>(bytes.substr(0, size)), std::length_error);
}

TEST(Seal, BreaksOnAnyChange) {
  const std::string style = sealed("<qgis/>\n");
  EXPECT_TRUE(has_unbroken_seal(style));
  for (const std::string& changed : {' ' + style, style + ' ', std::string("<qgis/>\n"), std::string()}) {
    EXPECT_FALSE(has_unbroken_seal(changed));
  }
}

TEST(Parallel, PassesOnTheFirstFaultWhateverTheTiming) {
  const auto fail_from_300 = [](int i) {
    if (i >= 300) throw Error(std::to_string(i));
  };
  for (const int threads : {1, 2, 7}) {
    with_threads(threads, [&] { EXPECT_EQ(test::error_of([&] { parallel_for(5000, fail_from_300, 16); }), "300"); });
  }
}

TEST(Codec, ReadsStringsAsViews) {
  const std::string bytes = encode(std::vector<std::string>{"mill", "", "ford"});
  EXPECT_EQ(decode<std::vector<std::string_view>>(bytes), (std::vector<std::string_view>{"mill", "", "ford"}));
  EXPECT_THROW(decode<std::vector<std::string_view>>(bytes.substr(0, bytes.size() - 1)), std::length_error);
}

TEST(Parallel, DoesWorkOnceUnlessItFails) {
  Once once;
  EXPECT_EQ(test::error_of([&] { once.call([] { throw Error("no"); }); }), "no");
  std::atomic<int> sum = 0;
  const auto ask = [&](int) {
    once.call([&] { parallel_for(100, [&](int) { ++sum; }, 1); });
    EXPECT_EQ(sum, 100);
  };
  with_threads(4, [&] { parallel_for(20, ask, 1); });
}

JobGraph random_graph(Dice dice) {
  JobGraph waits_for(60);
  for (std::size_t job = 0; job < waits_for.size(); ++job) {
    for (std::size_t earlier = 0; earlier < job; ++earlier) {
      if (dice.with(job).with(earlier).chance(0.05)) waits_for[job].push_back(earlier);
    }
  }
  return waits_for;
}

TEST(Parallel, DoesEachJobOfAGraphOnceAndAfterThoseThatItWaitsFor) {
  for (int seed = 0; seed < 20; ++seed) {
    const JobGraph waits_for = random_graph(Dice(seed));
    std::vector<std::atomic<int>> done(waits_for.size());
    const auto work = [&](std::size_t job) {
      for (const std::size_t earlier : waits_for[job]) EXPECT_EQ(done[earlier], 1);
      parallel_for(100, [&](int) { ++done[job]; }, 1);
      done[job] -= 99;
    };
    with_threads(1 + (seed % 5), [&] { parallel_graph(waits_for, work); });
    for (const std::atomic<int>& times : done) EXPECT_EQ(times, 1);
  }
}

TEST(Parallel, TakesAGraphInOrderOnOneThread) {
  std::vector<std::size_t> order;
  with_threads(1, [&] { parallel_graph(random_graph(Dice()), [&](std::size_t job) { order.push_back(job); }); });
  EXPECT_EQ(order.size(), 60U);
  EXPECT_TRUE(std::ranges::is_sorted(order));
}

TEST(Parallel, PassesOnTheFirstFaultOfAGraph) {
  const auto fail_from_30 = [](std::size_t job) {
    if (job >= 30) throw Error(std::to_string(job));
  };
  for (const int threads : {1, 2, 7}) {
    with_threads(threads,
                 [&] { EXPECT_EQ(test::error_of([&] { parallel_graph(random_graph(Dice()), fail_from_30); }), "30"); });
  }
}

TEST(Parallel, FiltersInOrder) {
  for (const unsigned count : {0, 1, 4096, 4097, 30'000}) {
    std::vector<unsigned> evens;
    for (unsigned n = 0; n < count; n += 2) evens.push_back(n);
    EXPECT_EQ(parallel_filter(count, [](unsigned n) { return n % 2 == 0; }), evens);
  }
}

TEST(Parallel, CommitsInOrder) {
  std::vector<std::size_t> order;
  with_threads(5,
               [&] { prepare_then_commit(500, [&](std::size_t i) { return [&order, i] { order.push_back(i); }; }); });
  EXPECT_EQ(order.size(), 500U);
  EXPECT_TRUE(std::ranges::is_sorted(order));
}

}  // namespace
}  // namespace hexstock
