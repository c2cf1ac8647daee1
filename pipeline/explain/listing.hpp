#pragma once

#include <string>
#include <vector>

namespace hexstock::explain {

/// Rows of text in aligned columns, for a terminal.
class Listing {
 public:
  /// A heading that starts with '>' is that of a column of numbers, which is set to the right.
  explicit Listing(std::vector<std::string> headings) : rows_{std::move(headings)} {}

  void add(std::vector<std::string> cells) { rows_.push_back(std::move(cells)); }
  [[nodiscard]] std::size_t size() const { return rows_.size() - 1; }
  /// The first `most` rows, indented, and how many were left out. "" when it has none.
  [[nodiscard]] std::string str(std::size_t most) const;

 private:
  std::vector<std::vector<std::string>> rows_;
};

/// As `most`, for `--all`.
inline constexpr std::size_t kEveryRow = -1;

/// "12.5%", or "<0.1%"
std::string percent(double share);

/// The text on one line, cut short to fit a column.
std::string excerpt(std::string_view text);

}  // namespace hexstock::explain
