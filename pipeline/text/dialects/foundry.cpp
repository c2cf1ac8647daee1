// RollTables as Foundry VTT exports them: one table, a list of them, or one on each line. Their results are translated
// into Hexstock's syntax.
#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "core/die.hpp"
#include "core/names.hpp"
#include "core/numbers.hpp"
#include "text/dialects/json_file.hpp"
#include "text/dialects/printed_table.hpp"
#include "text/html.hpp"
#include "text/letters.hpp"
#include "text/parts.hpp"

namespace hexstock::text {
namespace {

using Json = nlohmann::json;

/// The key under which each object gets the line where it begins.
constexpr const char* kLineKey = " line";

const Json& member(const Json& object, const char* key) {
  static const Json none;
  const auto found = object.find(key);
  return found == object.end() ? none : *found;
}

std::string text_member(const Json& object, const char* key) {
  const Json& value = member(object, key);
  return value.is_string() ? value.get<std::string>() : "";
}

/// Foundry takes a number in quotes too.
std::optional<double> number_in(const Json& value) {
  if (value.is_number()) return value.get<double>();
  return value.is_string() ? parse_number(value.get<std::string>()) : std::nullopt;
}

std::vector<Json> parse_documents(const PromptFile& file) {
  constexpr int kDeepest = 100;
  JsonFile json(file);
  std::vector<int> lines;
  const Json::parser_callback_t note_lines = [&](int depth, Json::parse_event_t event, Json& parsed) {
    if (depth > kDeepest) throw Error(json.here(), "this is nested too deeply for a RollTable. Export it again.");
    if (event == Json::parse_event_t::object_start) lines.push_back(json.here().line);
    if (event == Json::parse_event_t::object_end) {
      parsed[kLineKey] = lines.back();
      lines.pop_back();
    }
    return true;
  };
  std::vector<Json> documents;
  try {
    Json whole = Json::parse(json.stream(), note_lines, true, /*ignore_comments=*/true);
    if (!whole.is_array()) whole = Json::array({std::move(whole)});
    std::ranges::move(whole, std::back_inserter(documents));
  } catch (const Json::exception& error) {
    // A compendium of version 10 or earlier has a table on each line.
    for (const auto& [line, number] : lines_of(file.text)) {
      Json& document = documents.emplace_back(Json::parse(line, nullptr, false));
      if (!document.is_object()) throw json.syntax_error("RollTable", error);
      document[kLineKey] = number;
    }
  }
  return documents;
}

/// Takes a `{label}` off the front.
std::string_view take_label(std::string_view& text) {
  const std::size_t end = text.starts_with('{') ? text.find('}') : kNowhere;
  const std::string_view label = end == kNowhere ? "" : text.substr(1, end - 1);
  text.remove_prefix(end + 1);
  return label;
}

/// `[[/r 2d6 # wolves]]`, with the brackets taken off.
std::string inline_roll(std::string_view written, const Location& where) {
  std::string_view dice = trim(written.substr(0, written.find('#')));
  for (const char* command : {"/r ", "/roll ", "/gmr ", "/gmroll ", "/br ", "/blindroll ", "/pr ", "/publicroll "})
    take_prefix(dice, command);
  std::string compact(dice.substr(0, dice.find('[')));
  std::erase(compact, ' ');
  const std::optional<Formula> formula = Formula::parse(compact);
  if (formula && formula->has_dice()) return '[' + compact + ']';
  if (formula) return std::to_string(formula->roll(Dice()).value_or(0));
  throw Error(where, fmt::format("the inline roll {} is not supported. Write plain dice, as in [[2d6+1]].",
                                 in_quotes(written)));
}

/// Inline rolls become dice, and a link such as `@UUID[Actor.x]{Wolf}` becomes its label.
std::string translate(const std::string& html, const Location& where) {
  const std::string plain = with_tidy_spaces(html_to_text(html));
  std::string prompt;
  for (std::string_view rest = plain; !rest.empty();) {
    const std::string_view near = rest.substr(0, 500);
    const std::size_t open =
        rest.starts_with('@') ? std::find_if_not(near.begin() + 1, near.end(), is_letter) - near.begin() : 0;
    const bool opens = open < near.size() && near[open] == '[' && (open > 1 || near.starts_with("[["));
    const std::size_t close = opens ? closing_bracket(near, open) : kNowhere;
    if (close == kNowhere || (open == 0 && near[close - 1] != ']')) {
      prompt += as_prompt(rest.substr(0, 1));
      rest.remove_prefix(1);
      continue;
    }
    const std::string_view inside = near.substr(open + 1, close - open - 1);
    rest.remove_prefix(close + 1);
    const std::string_view label = take_label(rest);
    prompt +=
        open == 0 ? inline_roll(inside.substr(1, inside.size() - 2), where) : as_prompt(label.empty() ? inside : label);
  }
  return prompt;
}

std::string source_of(const Json& result, const Location& where) {
  // Version 13 split "text" into "name" and "description".
  const std::string name = text_member(result, "name");
  std::string text = text_member(result, "description");
  if (text.empty()) text = text_member(result, "text");
  const bool is_table = text_member(result, "documentCollection") == "RollTable" ||
                        text_member(result, "collection") == "RollTable" ||
                        text_member(result, "documentUuid").find("RollTable.") != kNowhere;
  if (is_table) return '[' + (name.empty() ? text : name) + ']';
  const std::string translated = translate(text, where);
  if (name.empty() || translated.empty()) return name.empty() ? translated : translate(name, where);
  return translate(name, where) + ": " + translated;
}

std::optional<TableDie> die_of_table(const Json& document, const Location& where) {
  std::string formula = fold(text_member(document, "formula"));
  std::erase(formula, ' ');
  if (formula.empty()) return std::nullopt;
  std::string bare = formula;
  std::erase_if(bare, [](char c) { return c == '(' || c == ')'; });
  if (bare == "1d6*10+1d6" || bare == "d6*10+d6" || bare == "10*1d6+1d6") return TableDie::parse("d66");
  if (std::optional<TableDie> die = TableDie::parse_sum(bare)) return die;
  throw Error(where, fmt::format("the formula {} is not supported. Use dice that add up, such as 1d20 or 2d6+1.",
                                 in_quotes(formula)));
}

/// Foundry draws every result whose range holds the roll, so each stretch of rolls with the same results is one line.
std::vector<TableLine> lines_by_stretch(const std::vector<TableLine>& results, const std::vector<RolledRow>& rows,
                                        const TableDie& die, const Location& where) {
  constexpr std::size_t kMostAtOnce = 50;
  std::multimap<int, std::size_t> edges;
  for (std::size_t r = 0; r < rows.size(); ++r)
    edges.insert({{rows[r].rolls[0].first, r}, {rows[r].rolls[0].last + 1, r}});
  std::vector<TableLine> lines;
  std::set<std::size_t> drawn;
  int from = 0;
  for (const auto& [roll, r] : edges) {
    if (const double ways = die.ways({from, roll - 1}); ways > 0 && !drawn.empty()) {
      std::vector<std::string> sources;
      sources.reserve(drawn.size());
      for (const std::size_t one : drawn) sources.push_back(results[one].source);
      lines.push_back({join(sources, "; "), ways, results[*drawn.begin()].line});
    }
    if (drawn.erase(r) == 0) drawn.insert(r);
    if (drawn.size() > kMostAtOnce)
      throw Error(where, fmt::format("over {} results share one roll. Give each its own range.", kMostAtOnce));
    from = roll;
  }
  return lines;
}

PromptTable read_roll_table(const Json& document, const PromptFile& file, Findings& findings) {
  const auto where_of = [&](const Json& object, int otherwise) {
    const Json& line = member(object, kLineKey);
    return Location{file.name, line.is_number_integer() ? line.get<int>() : otherwise};
  };
  PromptTable table{.name = std::string(trim(text_member(document, "name"))), .where = where_of(document, 0)};
  if (table.name.empty() || !member(document, "results").is_array())
    throw Error(table.where, "this is no RollTable, which has a name and results. Export the table alone.");
  std::vector<RolledRow> rows;
  for (const Json& result : member(document, "results")) {
    const Location where = where_of(result, table.where.line);
    if (!result.is_object()) throw Error(where, "a result is no more than an id. Export the table from its sidebar.");
    const double weight = number_in(member(result, "weight")).value_or(1);
    TableLine& line =
        table.lines.emplace_back(TableLine{.weight = std::clamp(weight, 0.0, kMostWeight), .line = where.line});
    if (findings.faults.size() < kMostFaults) findings.faults.attempt([&] { line.source = source_of(result, where); });
    const Json& range = member(result, "range");
    if (!range.is_array() || range.size() != 2 || !number_in(range[0]) || !number_in(range[1])) continue;
    const auto roll = [](const Json& number) {
      return static_cast<int>(std::clamp(number_in(number).value_or(0), -1e6, 1e6));
    };
    rows.push_back({{{roll(range[0]), std::max(roll(range[0]), roll(range[1]))}}, where.line});
  }
  if (member(document, "replacement") == false) {
    findings.warn(table.where,
                  fmt::format("{0} is drawn without replacement in Foundry, but here its results can repeat. "
                              "Write [another {1}] to avoid that within a text",
                              in_quotes(table.name), shorten(table.name, 60)));
  }
  if (rows.size() < table.lines.size()) return table;
  const DieOdds odds = weigh_rolls(rows, die_of_table(document, table.where));
  for (const DieOdds::Flaw& flaw : odds.flaws) {
    if (odds.overlaps == 0) findings.warn({file.name, flaw.line}, flaw.message);
  }
  table.lines = lines_by_stretch(table.lines, rows, odds.die, table.where);
  return table;
}

std::vector<PromptTable> read_foundry(const PromptFile& file, Findings& findings) {
  std::vector<PromptTable> tables;
  findings.faults.attempt([&] {
    for (const Json& document : parse_documents(file)) tables.push_back(read_roll_table(document, file, findings));
  });
  check_tables(tables, findings);
  return tables;
}

bool is_roll_table(const PromptFile& file) {
  if (!starts_as_json(first_line_of(file.text))) return false;
  constexpr std::string_view kKey = "\"results\"";
  for (std::size_t at = 0; (at = file.text.find(kKey, at)) != kNowhere;) {
    at += kKey.size();
    const std::size_t next = file.text.find_first_not_of(" \t\n:[", at);
    if (next != kNowhere && file.text[next] == '{') return true;
  }
  return false;
}

}  // namespace

constexpr Dialect kFoundryDialect{"foundry",    "a Foundry RollTable", is_roll_table,
                                  read_foundry, compile_hexstock,      true};

}  // namespace hexstock::text
