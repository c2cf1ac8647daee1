#include "core/cell.hpp"

#include <fmt/core.h>

#include "core/numbers.hpp"

namespace hexstock {

std::string to_text(const Cell& cell) {
  if (const auto* text = std::get_if<std::string>(&cell)) return *text;
  if (const auto* integer = std::get_if<std::int64_t>(&cell)) return std::to_string(*integer);
  if (const auto* number = std::get_if<double>(&cell)) return fmt::format("{}", *number);
  return {};
}

std::optional<double> to_number(const Cell& cell) {
  if (const auto* number = std::get_if<double>(&cell)) return *number;
  if (const auto* integer = std::get_if<std::int64_t>(&cell)) return static_cast<double>(*integer);
  return parse_number(to_text(cell));
}

std::optional<std::int64_t> to_integer(const Cell& cell) {
  if (const auto* integer = std::get_if<std::int64_t>(&cell)) return *integer;
  return is_null(cell) ? std::nullopt : parse_integer(to_text(cell));
}

}  // namespace hexstock
