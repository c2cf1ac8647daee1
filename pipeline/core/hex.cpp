#include "core/hex.hpp"

#include <fmt/compile.h>

#include <limits>

#include "core/numbers.hpp"

namespace hexstock {

std::string label_of(Hex hex) { return fmt::format(FMT_COMPILE("{:03}-{:03}"), hex.col, hex.row); }

std::optional<Hex> parse_label(std::string_view label) {
  const std::size_t dash = label.find('-');
  if (dash == std::string_view::npos) return std::nullopt;
  const std::int64_t col = parse_integer(label.substr(0, dash)).value_or(-1);
  const std::int64_t row = parse_integer(label.substr(dash + 1)).value_or(-1);
  const auto fits = [](std::int64_t n) { return n >= 0 && n <= std::numeric_limits<std::int32_t>::max(); };
  if (!fits(col) || !fits(row)) return std::nullopt;
  return Hex{.col = static_cast<std::int32_t>(col), .row = static_cast<std::int32_t>(row)};
}

}  // namespace hexstock
