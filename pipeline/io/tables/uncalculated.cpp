#include "io/tables/uncalculated.hpp"

#include <cpl_vsi.h>
#include <fmt/core.h>

#include <charconv>
#include <memory>
#include <string_view>

namespace hexstock::io {
namespace {

/// `cell` is the XML of one cell. A formula whose result is the empty text has the type "str".
bool is_uncalculated(std::string_view cell) {
  const auto has = [&](std::string_view part) { return cell.find(part) != std::string_view::npos; };
  return (has("<f>") || has("<f ")) && !has("t=\"str\"") && (!has("<v>") || has("<v></v>"));
}

/// From a reference such as AB12.
std::pair<int, int> row_and_column(std::string_view reference) {
  constexpr std::size_t kMostLetters = 3;
  const std::string_view letters = reference.substr(0, reference.find_first_of("0123456789")).substr(0, kMostLetters);
  int column = 0;
  for (const char letter : letters) column = (26 * column) + (letter - 'A' + 1);
  int row = 0;
  std::from_chars(reference.data() + letters.size(), reference.data() + reference.size(), row);
  return {row, column - 1};
}

}  // namespace

std::set<std::pair<int, int>> uncalculated_cells(const std::string& path, int sheet) {
  // The libraries that write such cells number their sheets in order.
  const std::string member = fmt::format("/vsizip/{{{}}}/xl/worksheets/sheet{}.xml", path, sheet + 1);
  VSIStatBufL status{};
  GByte* bytes = nullptr;
  vsi_l_offset size = 0;
  if (VSIStatL(member.c_str(), &status) != 0 || VSIIngestFile(nullptr, member.c_str(), &bytes, &size, -1) == 0)
    return {};
  const std::unique_ptr<GByte, decltype(&VSIFree)> owner(bytes, VSIFree);
  const std::string_view xml(reinterpret_cast<const char*>(bytes), size);

  constexpr std::string_view kOpening = "<c r=\"";
  std::set<std::pair<int, int>> cells;
  for (std::size_t at = xml.find(kOpening); at != std::string_view::npos;) {
    const std::size_t start = at + kOpening.size();
    at = xml.find(kOpening, start);
    const std::string_view cell = xml.substr(start, at - start);
    if (is_uncalculated(cell.substr(0, cell.find("</c>")))) cells.insert(row_and_column(cell));
  }
  return cells;
}

}  // namespace hexstock::io
