#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "text/prompts.hpp"

namespace hexstock::text {

/// The parts of a line, which "::" separates. There are exactly `count`: the last takes any that are left over.
std::vector<std::string> parts_of(std::string_view line, std::size_t count);

/// A prompt that gives exactly this text. `marks` are those that mean something where it will stand, beside brackets.
std::string as_prompt(std::string_view text, std::string_view marks = "");

/// The first of "TABLE KIND CATEGORY", "TABLE KIND", "TABLE CATEGORY" and "TABLE" that there is.
std::string table_for(const Prompts& prompts, const std::string& table, const std::string& kind,
                      const std::string& category = {});

}  // namespace hexstock::text
