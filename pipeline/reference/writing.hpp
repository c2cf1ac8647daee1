#pragma once

#include <initializer_list>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace hexstock::reference {

/// The text with each of some characters replaced.
std::string escaped(std::string_view text, std::initializer_list<std::pair<char, std::string_view>> escapes);

// Markdown

/// The title, under a comment that says where to make changes instead.
std::string page_head(std::string_view title);
std::string table_head(const std::vector<std::string>& columns);
std::string table_row(const std::vector<std::string>& cells);
std::string code(std::string_view text);
/// "`a`, `b`"
std::string codes(const std::vector<std::string>& names);
/// To the heading `name` of a page, or of this one.
std::string link_to(std::string_view name, std::string_view page = {});

}  // namespace hexstock::reference
