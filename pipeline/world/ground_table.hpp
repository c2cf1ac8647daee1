#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>

#include "core/table.hpp"
#include "world/terrain.hpp"

namespace hexstock {

/// The `ground` column of a table whose rows are about terrains and biomes.
class GroundIndex {
 public:
  static TableColumn column() { return {.name = "ground", .aliases = {"terrain", "biome"}, .required = true}; }

  GroundIndex() = default;
  /// Numbers the rows from 0. A blank or repeated name is a fault.
  explicit GroundIndex(const Table& table);

  /// The row of that name, or else of its last word that has one: "deep forest" is forest.
  [[nodiscard]] std::optional<std::size_t> find(std::string_view name) const;
  /// The same, and failing that the row of what the terrain counts as: plain, forest, mountain, desert or wetland.
  [[nodiscard]] std::optional<std::size_t> find(const TerrainKind& kind) const;

 private:
  std::map<std::string, std::size_t> rows_;
};

}  // namespace hexstock
