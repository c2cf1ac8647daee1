#pragma once

#include <gmock/gmock.h>

#include <map>
#include <set>
#include <string>

#include "support/fixtures.hpp"
#include "text/prompts.hpp"

namespace hexstock::test {

using Texts = std::set<std::string>;
using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

/// How often each text comes of a prompt.
inline std::map<std::string, int> tally(const Prompts& prompts, std::string_view prompt, int rolls,
                                        const Facts& facts = {}) {
  const Prompt compiled = prompts.compile(prompt, {"cells.csv", 7});
  std::map<std::string, int> counts;
  for (int seed = 0; seed < rolls; ++seed) ++counts[prompts.expand(compiled, Dice(seed), facts)];
  return counts;
}

/// All that a prompt gives in 300 rolls on the tables of one file.
inline Texts texts_of(std::string_view prompt, const std::string& file = "", const Facts& facts = {}) {
  Texts texts;
  for (const auto& [text, count] : tally(Prompts::parse(file), prompt, 300, facts)) texts.insert(text);
  return texts;
}

inline std::string fault_of(std::string_view prompt, const std::string& file = "") {
  return error_of([&] { texts_of(prompt, file); });
}

}  // namespace hexstock::test
