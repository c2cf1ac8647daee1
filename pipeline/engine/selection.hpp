#pragma once

#include <set>
#include <string>
#include <vector>

#include "engine/request.hpp"
#include "engine/survey.hpp"

namespace hexstock::engine {

/// A Selection, found in the file.
struct Selected {
  std::set<HexIndex> hexes;       ///< Of the written grid, those of the regions included.
  std::set<std::string> regions;  ///< Their keys.
  std::set<std::string> deleted;  ///< Keys of hexes that the user deleted.

  /// Throws Error when it has such a hex, which only `reset` can act on.
  void refuse_deleted() const;
};

/// Throws Error for each hex or region that the world does not have.
Selected select(const Store& store, const Survey& survey, const Selection& selection);

/// Drops the pins and rerolls of all that is selected and not locked. Returns warnings.
std::vector<std::string> reset(Survey& survey, const Selected& selected);

/// Counts one more reroll for each selected hex that is not locked. Returns warnings.
std::vector<std::string> reroll(Survey& survey, const Selected& selected);

}  // namespace hexstock::engine
