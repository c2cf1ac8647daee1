#pragma once

#include <vector>

#include "core/parallel.hpp"
#include "engine/tasks.hpp"

namespace hexstock::engine {

/// What each task must wait for, if it is to see the values that it would if the tasks ran one by one.
JobGraph order_of(const std::vector<Task>& tasks);

}  // namespace hexstock::engine
