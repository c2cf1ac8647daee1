#pragma once

#include "stages/modules/written.hpp"

namespace hexstock::stages::modules {

/// What a module's prompts mean by `[@centre]`, `[@outer1]` and the like. Each is known once it has been placed.
using Bearings = std::vector<std::pair<std::string, std::string>>;

/// The library with the modules' own tables in it. Two modules may each have a table `omen`, so each table is renamed
/// for its module, here and in that module's prompts. Faults in tables and prompts go to `faults`.
Prompts adopt_tables(std::vector<Written>& modules, const Prompts& prompts, Faults& faults);

/// The prompt with its bearings filled in, as plain text.
std::string with_bearings(std::string prompt, const Bearings& bearings);

}  // namespace hexstock::stages::modules
