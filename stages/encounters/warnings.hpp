#pragma once

#include "stages/encounters/inputs.hpp"

namespace hexstock::stages::encounters {

/// Of what the user's bestiary lacks, or has to no purpose. These take the hexfill table too. They are given here, so
/// that an edit to that table need not read the bestiary again.
void warn_of_bestiary(const Settings& settings, const Inputs& in, Context& context);

}  // namespace hexstock::stages::encounters
