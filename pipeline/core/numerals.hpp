#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace hexstock {

// Numbers as spreadsheets save them around the world: 1234.5, 1,234.5, 1.234,5 and 1 234,5.

/// The decimal mark that the text must be using, '.' or ',', or 0 when it is no number or does not show.
char decimal_mark_of(std::string_view text);

/// Whether its one mark could set off either decimals or thousands, as in 1,250.
bool is_ambiguous_numeral(std::string_view text);

/// The number with a decimal point and no separators. `mark` is the decimal mark to assume in an ambiguous one.
/// Any other text comes back as it is.
std::string plain_numeral(std::string_view text, char mark);

}  // namespace hexstock
