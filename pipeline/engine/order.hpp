#pragma once

#include <chrono>
#include <vector>

#include "core/parallel.hpp"
#include "engine/tasks.hpp"

namespace hexstock::engine {

/// What each task must wait for, if it is to see the values that it would if the tasks ran one by one.
JobGraph order_of(const std::vector<Task>& tasks);

/// A clock whose time is shared out among the tasks that are running, so that their seconds add up to what has passed.
class SharedClock {
 public:
  /// Each returns the reading. A task's share is the difference between its two.
  double start() { return advance(1); }
  double stop() { return advance(-1); }

 private:
  double advance(int more_running);

  std::chrono::steady_clock::time_point last_;
  int running_ = 0;
  double reading_ = 0;
};

}  // namespace hexstock::engine
