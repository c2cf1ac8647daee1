#pragma once

#include "core/stage.hpp"

namespace hexstock {

/// A fresh instance of every stage, in the order of stages/CMakeLists.txt.
Stages all_stages();

}  // namespace hexstock
