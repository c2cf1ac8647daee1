#include "explain/listing.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <span>

#include "core/names.hpp"

namespace hexstock::explain {
namespace {

std::size_t characters_in(std::string_view text) {
  return std::ranges::count_if(text, [](unsigned char c) { return (c & 0xC0U) != 0x80U; });
}

}  // namespace

std::string Listing::str(std::size_t most) const {
  if (size() == 0) return "";
  const auto shown = std::span(rows_).first(1 + std::min(most, size()));
  const std::vector<std::string>& headings = rows_.front();
  std::vector<std::size_t> widths(headings.size());
  for (const auto& row : shown) {
    for (std::size_t c = 0; c < row.size(); ++c) widths[c] = std::max(widths[c], characters_in(row[c]));
  }
  std::string text;
  for (const auto& row : shown) {
    std::string line = "  ";
    for (std::size_t c = 0; c < row.size(); ++c) {
      const bool is_number = headings[c].starts_with('>');
      const std::string cell = &row == &headings && is_number ? row[c].substr(1) : row[c];
      const std::string gap(widths[c] - characters_in(cell), ' ');
      line += fmt::format("  {}{}", is_number ? gap : cell, is_number ? cell : gap);
    }
    text += line.erase(line.find_last_not_of(' ') + 1) + '\n';
  }
  if (size() > most) text += fmt::format("    and {} more, which --all lists\n", size() - most);
  return text;
}

std::string percent(double share) {
  return share > 0 && share < 0.0005 ? "<0.1%" : fmt::format("{:.1f}%", 100 * share);
}

std::string excerpt(std::string_view text) {
  std::string line = shorten(text, 90);
  std::ranges::replace_if(line, [](unsigned char c) { return c < ' '; }, ' ');
  return line;
}

}  // namespace hexstock::explain
