#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <variant>

namespace hexstock {

/// One value in a layer. The default is NULL.
using Cell = std::variant<std::monostate, std::int64_t, double, std::string>;

inline bool is_null(const Cell& cell) { return cell.index() == 0; }

/// NULL for the empty text, as every layer has it.
inline Cell text_cell(std::string text) { return text.empty() ? Cell{} : Cell{std::move(text)}; }

/// Empty for NULL. A whole number has no decimals, however it was stored.
std::string to_text(const Cell& cell);
std::optional<double> to_number(const Cell& cell);
std::optional<std::int64_t> to_integer(const Cell& cell);

}  // namespace hexstock
