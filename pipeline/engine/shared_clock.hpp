#pragma once

#include <chrono>

namespace hexstock::engine {

/// A clock whose time is shared out among the tasks that are running, so that their seconds add up to what has passed.
class SharedClock {
 public:
  /// Each returns the reading. A task's share is the difference between its two.
  double start() { return advance(1); }
  double stop() { return advance(-1); }

 private:
  double advance(int more_running) {
    const auto now = std::chrono::steady_clock::now();
    if (running_ > 0) reading_ += std::chrono::duration<double>(now - last_).count() / running_;
    last_ = now;
    running_ += more_running;
    return reading_;
  }

  std::chrono::steady_clock::time_point last_;
  int running_ = 0;
  double reading_ = 0;
};

}  // namespace hexstock::engine
