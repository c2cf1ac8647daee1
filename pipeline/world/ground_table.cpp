#include "world/ground_table.hpp"

#include <fmt/core.h>

#include <array>

#include "core/names.hpp"

namespace hexstock {
namespace {

/// So that "Hills" and "hill" are one.
std::string stem_of(std::string_view name) {
  std::string stem = fold(name);
  if (stem.size() > 3 && stem.ends_with('s')) stem.pop_back();
  return stem;
}

}  // namespace

GroundIndex::GroundIndex(const Table& table) {
  for (std::size_t r = 0; r < table.rows().size(); ++r) {
    const TableRow& row = table.rows()[r];
    const std::string& name = row.text("ground");
    if (name.empty()) {
      row.fault("The row has no ground. Name a terrain or a biome");
    } else if (const auto [first, is_new] = rows_.emplace(stem_of(name), r); !is_new) {
      row.fault(fmt::format("{} is on line {} too. Keep one of the two", in_quotes(name),
                            table.rows()[first->second].where().line));
    }
  }
}

std::optional<std::size_t> GroundIndex::find(std::string_view name) const {
  std::vector<std::string> names = split(name, ' ');
  names.emplace_back(name);
  for (; !names.empty(); names.pop_back()) {
    if (const auto found = rows_.find(stem_of(names.back())); found != rows_.end()) return found->second;
  }
  return std::nullopt;
}

std::optional<std::size_t> GroundIndex::find(const TerrainKind& kind) const {
  constexpr std::array kNames{"", "", "", "plain", "forest", "mountain", "desert", "wetland"};
  const std::optional<std::size_t> row = find(kind.name);
  return row ? row : find(kNames.at(static_cast<std::size_t>(kind.ground)));
}

}  // namespace hexstock
