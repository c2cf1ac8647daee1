#include "stages/borders/legend.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>

#include "core/table.hpp"

namespace hexstock::stages::borders {
namespace {

std::optional<std::uint32_t> colour_in(const TableRow& row) {
  std::string_view text = row.text("colour");
  if (text.empty()) return std::nullopt;
  if (text.starts_with('#')) text.remove_prefix(1);
  std::uint32_t colour = 0;
  if (text.size() == 6 && std::from_chars(text.begin(), text.end(), colour, 16).ptr == text.end()) return colour;
  row.fault(fmt::format("{} is no colour. Write one as #3a7d44", in_quotes(row.text("colour"))));
  return std::nullopt;
}

}  // namespace

std::string Legend::nearest(std::uint32_t colour) const {
  const auto distance = [&](const auto& row) {
    int sum = 0;
    for (const unsigned shift : {0U, 8U, 16U}) {
      const int apart = static_cast<int>((row.first >> shift) & 0xFFU) - static_cast<int>((colour >> shift) & 0xFFU);
      sum += apart * apart;
    }
    return sum;
  };
  return by_colour.empty() ? "" : std::ranges::min_element(by_colour, {}, distance)->second;
}

Legend read_legend(const File& file, Context& context) {
  Faults faults;
  const Table table(context.files->table(file),
                    {{.name = "name", .aliases = {"region"}, .required = true},
                     {.name = "code"},
                     {.name = "colour", .aliases = {"color"}}},
                    faults);
  if (!table.has("code") && !table.has("colour")) {
    throw Error(table.header(), R"(A legend of regions needs a column called "code" or "colour")");
  }
  Legend legend;
  for (const TableRow& row : table.rows()) {
    const auto add = [&](auto& names, auto value, const char* column) {
      if (!value || names.emplace(*value, row.text("name")).second) return;
      row.fault(fmt::format("The {} {} is on an earlier row too. Keep one of the two", column, row.text(column)));
    };
    add(legend.by_code, row.integer("code", -2'000'000'000), "code");
    add(legend.by_colour, colour_in(row), "colour");
  }
  faults.throw_if_any();
  context.warn(table.warning_about(table.other_columns()));
  return legend;
}

}  // namespace hexstock::stages::borders
