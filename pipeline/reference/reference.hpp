#pragma once

#include <string>

#include "core/stage.hpp"
#include "reference/outline.hpp"
#include "reference/program.hpp"

namespace hexstock::reference {

// Everything here follows from the declarations of the stages and commands, and so cannot fall behind them.

std::string config_page(const Outline& config);
std::string layers_page(const Stages& stages);
std::string commands_page(const Program& program);

/// Draft 7, which editors know best.
std::string json_schema(const Outline& config);

std::string man_page(const Program& program);

std::string bash_completion(const Program& program);
std::string zsh_completion(const Program& program);
std::string fish_completion(const Program& program);

}  // namespace hexstock::reference
