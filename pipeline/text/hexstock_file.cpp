#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "core/names.hpp"
#include "text/formats.hpp"

namespace hexstock::text {
namespace {

void check_tables(const std::vector<PromptTable>& tables, Faults& faults) {
  std::map<std::string, int> first_lines;
  for (const PromptTable& table : tables) {
    const auto [first, is_new] = first_lines.try_emplace(fold(table.name), table.where.line);
    if (faults.size() >= kMostFaults) return;
    if (table.name.empty()) {
      faults.add(table.where, "\">>\" opens a table with no name. Write one after it: >>tower");
    } else if (table.name.find_first_of("[]|") != kNowhere) {
      faults.add(table.where,
                 fmt::format("the table {} has [, ] or | in its name, so no prompt can roll on it. Rename it.",
                             in_quotes(table.name)));
    } else if (!is_new) {
      faults.add(table.where, fmt::format("the table {} was opened on line {} already. Merge the two, or rename one.",
                                          in_quotes(table.name), first->second));
    } else if (std::ranges::all_of(table.lines, [](const TableLine& line) { return line.weight == 0; })) {
      faults.add(table.where, fmt::format("the table {} has no line that can come up. Add one, or remove the table.",
                                          in_quotes(table.name)));
    }
  }
}

}  // namespace

std::vector<PromptTable> read_hexstock(const PromptFile& file, Faults& faults) {
  std::vector<PromptTable> tables;
  bool has_stray_line = false;
  for (auto [line, number] : lines_of(file.text)) {
    if (take_prefix(line, ">>")) {
      tables.push_back({.name = std::string(trim(line)), .where = {file.name, number}});
    } else if (!tables.empty()) {
      const std::optional<double> weight = take_weight(line);
      if (!weight && faults.size() < kMostFaults)
        faults.add({file.name, number}, fmt::format("{} {}", in_quotes(line), kBadWeight));
      tables.back().lines.push_back({std::string(line), weight.value_or(1), number});
    } else if (!std::exchange(has_stray_line, true)) {
      faults.add({file.name, number},
                 fmt::format(
                     "{} is in no table. Open one above it with >>name, or start the line with # to make it a comment.",
                     in_quotes(line)));
    }
  }
  check_tables(tables, faults);
  return tables;
}

}  // namespace hexstock::text
