#include "core/parallel.hpp"

#include <tbb/blocked_range.h>
#include <tbb/global_control.h>
#include <tbb/parallel_for.h>
#include <tbb/parallel_pipeline.h>
#include <tbb/task_arena.h>

#include <atomic>
#include <mutex>
#include <utility>

#ifdef __SANITIZE_THREAD__
#include <sanitizer/tsan_interface.h>
#endif

namespace hexstock {
namespace {

constinit std::atomic<bool> stop_requested = false;

// ThreadSanitizer cannot see TBB pass work between threads. These tell it that all which came before a `hand_over`
// also comes before a later `take_over` of the same address.
#ifdef __SANITIZE_THREAD__
void hand_over(void* baton) { __tsan_release(baton); }
void take_over(void* baton) { __tsan_acquire(baton); }
#else
void hand_over(void*) {}
void take_over(void*) {}
#endif

}  // namespace

void parallel_ranges(std::size_t count, std::size_t grain, const std::function<void(std::size_t, std::size_t)>& work) {
  std::mutex mutex;
  std::exception_ptr failure;
  std::atomic<std::size_t> failed_at = count;
  hand_over(&count);
  tbb::parallel_for(tbb::blocked_range<std::size_t>(0, count, grain), [&](const auto& range) {
    take_over(&count);
    if (range.begin() > failed_at) return;
    try {
      throw_if_stopped();
      work(range.begin(), range.end());
    } catch (...) {
      const std::scoped_lock lock(mutex);
      if (range.begin() < failed_at) {
        failed_at = range.begin();
        failure = std::current_exception();
      }
    }
    hand_over(&failure);
  });
  take_over(&failure);
  if (failure) std::rethrow_exception(failure);
}

void at_once(const std::vector<std::function<void()>>& jobs) {
  parallel_for(jobs.size(), [&](std::size_t job) { jobs[job](); }, 1);
}

void prepare_then_commit(std::size_t count, const std::function<std::function<void()>(std::size_t)>& prepare) {
  using Commit = std::function<void()>;
  std::atomic<std::size_t> next = 0;
  const auto count_off = [&](tbb::flow_control& control) {
    take_over(&count);
    if (next == count) control.stop();
    return next++;
  };
  // A failure travels to the ordered end of the pipeline, so that the first one is the one reported.
  const auto prepare_or_fail = [&](std::size_t i) -> Commit {
    try {
      throw_if_stopped();
      return prepare(i);
    } catch (...) {
      return [failure = std::current_exception()] { std::rethrow_exception(failure); };
    }
  };
  std::vector<Commit> commits(count);
  const auto prepare_one = [&](std::size_t i) {
    take_over(&count);
    commits[i] = prepare_or_fail(i);
    hand_over(&commits[i]);
    return i;
  };
  const auto commit_one = [&](std::size_t i) {
    take_over(&commits[i]);
    take_over(&commits);
    std::exchange(commits[i], nullptr)();
    hand_over(&commits);
  };
  hand_over(&count);
  tbb::parallel_pipeline(2 * static_cast<std::size_t>(tbb::this_task_arena::max_concurrency()),
                         tbb::make_filter<void, std::size_t>(tbb::filter_mode::serial_in_order, count_off) &
                             tbb::make_filter<std::size_t, std::size_t>(tbb::filter_mode::parallel, prepare_one) &
                             tbb::make_filter<std::size_t, void>(tbb::filter_mode::serial_in_order, commit_one));
  take_over(&commits);
}

void with_threads(int threads, const std::function<void()>& work) {
  if (threads == 0) {
    work();
    return;
  }
  const tbb::global_control limit(tbb::global_control::max_allowed_parallelism, threads);
  tbb::task_arena(threads).execute(work);
}

void request_stop(bool stop) noexcept { stop_requested = stop; }

bool is_stop_requested() noexcept { return stop_requested; }

void throw_if_stopped() {
  if (stop_requested) throw Stopped();
}

}  // namespace hexstock
