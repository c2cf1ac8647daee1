#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/stage.hpp"

namespace hexstock::engine {

inline constexpr const char* kRowKey = "row_key";
inline constexpr const char* kLocked = "locked";
inline constexpr const char* kNotes = "notes";
inline constexpr const char* kRegionColumn = "region";
/// Stand for a row's geometry and for its absence, where pins name a column.
inline constexpr const char* kGeometry = "(geometry)";
inline constexpr const char* kDeleted = "(deleted)";

/// Every layer that a stage declares, whether or not it is on, with the columns that the engine adds.
struct Schema {
  Layer hexes;
  std::vector<Layer> layers;  ///< `regions` first, since rows of the others belong to its rows.
};

Schema declare_schema(const Stages& stages);

/// In any letter case.
std::optional<std::size_t> position_of(const Layer& layer, std::string_view column);

/// The columns of `hexes` that say which hex a row is. A lock does not stop them from being renumbered.
bool is_identity(std::string_view column);

/// Whether a column is the user's to fill: `locked`, `notes`, and those that an adopted grid brings.
/// They get a first value, but are never pinned or reset.
bool is_users(const Column& column);

}  // namespace hexstock::engine
