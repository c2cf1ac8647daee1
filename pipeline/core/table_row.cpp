#include <fmt/core.h>

#include "core/die.hpp"
#include "core/numbers.hpp"
#include "core/numerals.hpp"
#include "core/table.hpp"

namespace hexstock {
namespace {

constexpr double kLargestWeight = 1e15;

template <class T>
bool is_within(std::optional<T> value, auto least, auto most) {
  return value && *value >= least && *value <= most;
}

std::nullopt_t refuse(const TableRow& row, std::string_view what, std::string_view text, std::string_view wanted) {
  row.reject(what, fmt::format("{} is {}. Use {}.", what, in_quotes(text), wanted));
  return std::nullopt;
}

}  // namespace

Location TableRow::where() const { return {table_->header_.file, raw_.line}; }

void TableRow::fault(std::string_view message) const { table_->faults_->add(where(), message); }

void TableRow::reject(std::string_view column, std::string_view message) const {
  if (table_->lenient_columns_.contains(column)) {
    table_->add_warning(raw_.line, fmt::format("{} It is taken as blank", message));
  } else {
    fault(message);
  }
}

const std::string& TableRow::cell(std::size_t position) const {
  static const std::string blank;
  return position < raw_.cells.size() ? raw_.cells[position] : blank;
}

const std::string& TableRow::text(std::string_view column) const {
  const auto found = table_->positions_.find(column);
  return cell(found == table_->positions_.end() ? raw_.cells.size() : found->second);
}

std::optional<std::string> TableRow::numeral(std::string_view piece, std::string_view what, bool whole) const {
  if (piece.empty()) return std::nullopt;
  if (!is_ambiguous_numeral(piece)) return plain_numeral(piece, '.');
  const bool has_point = piece.find('.') != std::string_view::npos;
  // Semicolons are the separator of lands that write 1.250 for 1250. Workbooks store numbers with a point.
  if (has_point && table_->is_workbook_) {
    if (table_->decimal_mark_ == ',') {
      table_->add_warning(raw_.line, fmt::format("{} is {}, which is taken to have decimals, though other cells have a "
                                                 "decimal comma. For thousands, write {}",
                                                 what, in_quotes(piece), plain_numeral(piece, ',')));
    }
    return std::string(piece);
  }
  if (table_->decimal_mark_ != '\0') return plain_numeral(piece, table_->decimal_mark_);
  if (table_->separator_ != ';' && (has_point || whole)) return plain_numeral(piece, '.');
  const std::string as_decimal = plain_numeral(piece, has_point ? '.' : ',');
  std::string as_thousands = plain_numeral(piece, has_point ? ',' : '.');
  if (whole && !parse_integer(as_decimal)) return as_thousands;
  reject(what, fmt::format("{} is {}, which could have decimals or thousands. Write {}0 or {}.", what, in_quotes(piece),
                           as_decimal.substr(0, as_decimal.find('%')), as_thousands));
  return std::nullopt;
}

std::optional<double> TableRow::number(std::string_view column, double least, double most) const {
  const auto digits = numeral(text(column), column, false);
  if (!digits) return std::nullopt;
  if (const auto value = parse_number(*digits); is_within(value, least, most)) return value;
  return refuse(*this, column, text(column), fmt::format("a number from {} to {}", least, most));
}

std::optional<int> TableRow::integer(std::string_view column, int least, int most) const {
  const auto digits = numeral(text(column), column, true);
  if (!digits) return std::nullopt;
  if (const auto value = parse_integer(*digits); is_within(value, least, most)) return static_cast<int>(*value);
  return refuse(*this, column, text(column),
                most >= 1'000'000'000 ? fmt::format("a whole number of {} or more, below two billion", least)
                                      : fmt::format("a whole number from {} to {}", least, most));
}

std::optional<double> TableRow::weight(std::string_view column) const {
  const std::string& written = text(column);
  const std::optional<double> own = weight_in(written, column);
  if (odds_.empty() || column != table_->weight_column_) return own;
  double sum = 0;
  for (const Odds& odds : odds_) sum += odds.weight;
  return sum * own.value_or(1);
}

std::optional<double> TableRow::weight_in(std::string_view piece, std::string_view what) const {
  auto digits = numeral(piece, what, false);
  if (!digits) return std::nullopt;
  if (digits->ends_with('%')) digits->pop_back();
  if (const auto value = parse_number(*digits); is_within(value, 0, kLargestWeight)) return value;
  if (is_dash(piece)) return 0;
  if (const auto share = parse_chance(piece)) return 100 * *share;
  return refuse(*this, what, piece, "a number of 0 or more");
}

std::optional<double> TableRow::chance(std::string_view column) const {
  const std::string& written = text(column);
  if (written.empty()) return std::nullopt;
  if (is_dash(written)) return 0;
  // No chance runs to thousands, so either mark sets off decimals.
  if (const auto value = parse_chance(plain_numeral(written, written.find(',') == std::string::npos ? '.' : ',')))
    return value;
  return refuse(*this, column, written, "a chance such as 12%, 0.12 or 1 in 6");
}

std::optional<bool> TableRow::boolean(std::string_view column) const {
  if (text(column).empty()) return std::nullopt;
  if (const auto value = parse_boolean(text(column))) return value;
  return refuse(*this, column, text(column), "yes or no");
}

}  // namespace hexstock
