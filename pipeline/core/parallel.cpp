#include "core/parallel.hpp"

#include <atomic>

namespace hexstock {
namespace {

constinit std::atomic<bool> stop_requested = false;

}  // namespace

void at_once(const std::vector<std::function<void()>>& jobs) {
  parallel_for(jobs.size(), [&](std::size_t job) { jobs[job](); }, 1);
}

void request_stop(bool stop) noexcept { stop_requested = stop; }

bool is_stop_requested() noexcept { return stop_requested; }

void throw_if_stopped() {
  if (stop_requested) throw Stopped();
}

}  // namespace hexstock
