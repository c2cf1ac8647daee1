#pragma once

#include <map>
#include <string>
#include <vector>

#include "core/pins.hpp"
#include "engine/survey.hpp"

namespace hexstock::engine {

/// The user's work as the stages take it, on the grid of this run.
struct Pinned {
  std::map<std::string, HexPins> hexes;   ///< Has every column.
  std::map<std::string, RowPins> layers;  ///< Has every layer.
  Rerolls rerolls;
};

Pinned pin_to_grid(const Survey& survey, const Grid& grid, const Givens& givens);

/// The keys of the hexes that the user deleted, sorted.
std::vector<std::string> deleted_hexes(const Survey& survey);

}  // namespace hexstock::engine
