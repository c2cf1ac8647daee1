#pragma once

#include <string>
#include <string_view>

namespace hexstock::text {

/// Without its tags. Paragraphs, breaks, lists and rows become line ends, and emphasis becomes Markdown's.
std::string html_to_text(std::string_view html);

/// With single spaces, at most one blank line in a row, and no white space at the ends of the text or of its lines.
std::string with_tidy_spaces(std::string_view text);

}  // namespace hexstock::text
