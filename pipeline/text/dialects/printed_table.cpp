#include "text/dialects/printed_table.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <set>

#include "core/die.hpp"
#include "core/headers.hpp"
#include "core/names.hpp"
#include "text/english.hpp"
#include "text/letters.hpp"

namespace hexstock::text {
namespace {

struct RangedLine {
  Rolls rolls;
  std::string_view text;
  bool is_plain_count = false;  ///< "2 wolves" could as well be two of them.
};

/// Where the first gap between words begins. Text from a page or a PDF may have other spaces than the usual one.
std::size_t find_gap(std::string_view text) {
  std::size_t first = kNowhere;
  for (const char* space : {" ", "\t", "\u00A0", "\u2009", "\u202F"}) first = std::min(first, text.find(space));
  return first;
}

/// Tries the first three words as the range, then two, then one: `1 - 3 wolves`, `1-3: wolves`, `4. bandits`.
std::optional<RangedLine> split_range(std::string_view line) {
  if (line.empty() || !is_digit(line.front())) return std::nullopt;
  std::vector<std::size_t> ends;
  for (std::string_view rest = line; ends.size() < 3 && find_gap(rest) != kNowhere;) {
    ends.push_back(rest.data() - line.data() + find_gap(rest));
    rest = trim(line.substr(ends.back()));
  }
  for (; !ends.empty(); ends.pop_back()) {
    std::string_view range = line.substr(0, ends.back());
    const bool has_mark = range.find_last_of(":).,") + 1 == range.size();
    RangedLine ranged{parse_rolls(range.substr(0, range.size() - (has_mark ? 1 : 0))), trim(line.substr(ends.back()))};
    if (ranged.rolls.empty()) continue;
    const std::string_view mark = ranged.text.substr(0, find_gap(ranged.text));
    const bool has_gap_mark = mark.size() < ranged.text.size() && (mark == "|" || mark == ":" || is_dash(mark));
    if (has_gap_mark) ranged.text = trim(ranged.text.substr(mark.size()));
    ranged.is_plain_count = !has_gap_mark && line[ends.back()] != '\t' && std::ranges::all_of(range, is_digit);
    return ranged;
  }
  return std::nullopt;
}

/// Whether the numbers belong to the text, as in "1 mile", "2 miles", "3 miles" and "4 miles".
bool are_counts(const std::vector<RangedLine>& lines, const TableDie& die) {
  std::set<std::string> nouns;
  for (const RangedLine& line : lines)
    nouns.insert(line.rolls.front().last == 1 ? plural_of(line.text) : std::string(line.text));
  if (nouns.size() == 1) return true;
  constexpr auto kUsual = std::to_array({4, 6, 8, 10, 12, 20, 30, 100});
  const bool is_usual = die.lowest() > 1 || std::ranges::count(kUsual, die.highest()) > 0;
  return !is_usual && std::ranges::all_of(lines, &RangedLine::is_plain_count);
}

/// The die of a first line such as `d100` or `2d6 Result`, which came along with a pasted table.
std::optional<DieHeader> header_of(const PromptTable& table) {
  const std::string& first = table.lines.front().source;
  return table.lines.size() > 2 && !split_range(first) && first.find('[') == kNowhere ? parse_die_header(first)
                                                                                      : std::nullopt;
}

}  // namespace

void weigh_by_ranges(PromptTable& table, Findings& findings) {
  if (table.lines.size() < 2 || !split_range(table.lines.back().source)) return;
  const std::optional<DieHeader> header = header_of(table);
  std::vector<RangedLine> lines;
  std::vector<RolledRow> rows;
  std::set<int> starts;
  for (const TableLine& line : std::span(table.lines).subspan(header ? 1 : 0)) {
    const std::optional<RangedLine> ranged = line.weight == 1 ? split_range(line.source) : std::nullopt;
    if (!ranged) return;
    lines.push_back(*ranged);
    rows.push_back({ranged->rolls, line.line});
    starts.insert(ranged->rolls.front().first);
  }
  const DieOdds odds = weigh_rolls(rows, header ? header->die : std::nullopt);
  if (!header && are_counts(lines, odds.die)) return;
  if (odds.flaw_count > 0) {
    // Lines such as "1-4 wolves" and "1-6 bandits" were never meant to tile a die.
    if (!header && (starts.size() < lines.size() || std::ranges::all_of(lines, &RangedLine::is_plain_count))) return;
    findings.warn({table.where.file, odds.flaws.front().line},
                  fmt::format("in the table {}, {}. Until then the ranges are part of the text", in_quotes(table.name),
                              odds.flaws.front().message));
    return;
  }
  std::vector<TableLine> weighed;
  weighed.reserve(lines.size());
  for (std::size_t i = 0; i < lines.size(); ++i) {
    weighed.push_back({is_dash(lines[i].text) ? "" : std::string(lines[i].text), odds.ways[i], rows[i].line});
  }
  table.lines = std::move(weighed);
}

void check_tables(const std::vector<PromptTable>& tables, Findings& findings) {
  std::map<std::string, int> first_lines;
  for (const PromptTable& table : tables) {
    const auto [first, is_new] = first_lines.try_emplace(fold(table.name), table.where.line);
    if (table.name.empty()) {
      findings.fault(table.where, "\">>\" opens a table with no name. Write one after it: >>tower");
    } else if (table.name.find_first_of("[]|") != kNowhere) {
      findings.fault(table.where,
                     fmt::format("the table {} has [, ] or | in its name, so no prompt can roll on it. Rename it.",
                                 in_quotes(table.name)));
    } else if (!is_new) {
      findings.fault(table.where,
                     fmt::format("the table {} was opened on line {} already. Merge the two, or rename one.",
                                 in_quotes(table.name), first->second));
    } else if (std::ranges::all_of(table.lines, [](const TableLine& line) { return line.weight == 0; })) {
      findings.fault(table.where,
                     fmt::format("the table {} has no line that can come up. Add one, or remove the table.",
                                 in_quotes(table.name)));
    }
  }
}

}  // namespace hexstock::text
