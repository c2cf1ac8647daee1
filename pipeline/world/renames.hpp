#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "core/pins.hpp"

namespace hexstock {

/// Gives a whole river or road the name that the user gave to one of its rows. `whole_of(key)` is the place in `names`
/// of the one that a row belongs to. A name that was typed outranks one that a lock holds.
/// Returns a warning when rows of one whole were given different names.
std::optional<std::string> rename_wholes(std::vector<std::string>& names, const RowPins& edits,
                                         const std::function<std::optional<std::size_t>(const std::string&)>& whole_of);

}  // namespace hexstock
