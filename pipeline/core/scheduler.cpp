// The part of parallel.hpp that TBB does.
#include <tbb/blocked_range.h>
#include <tbb/global_control.h>
#include <tbb/parallel_for.h>
#include <tbb/parallel_pipeline.h>
#include <tbb/task_arena.h>

#include <atomic>
#include <mutex>

#include "core/parallel.hpp"

namespace hexstock {

void parallel_ranges(std::size_t count, std::size_t grain, const std::function<void(std::size_t, std::size_t)>& work) {
  std::mutex mutex;
  std::exception_ptr failure;
  std::atomic<std::size_t> failed_at = count;
  tbb::parallel_for(tbb::blocked_range<std::size_t>(0, count, grain), [&](const auto& range) {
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
  });
  if (failure) std::rethrow_exception(failure);
}

void prepare_then_commit(std::size_t count, const std::function<std::function<void()>(std::size_t)>& prepare) {
  using Commit = std::function<void()>;
  std::size_t next = 0;
  std::exception_ptr first_failure;
  std::atomic<bool> has_failed = false;
  const auto count_off = [&](tbb::flow_control& control) {
    if (next == count || has_failed) control.stop();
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
  // An exception that left the pipeline would cancel it, and TBB then leaks the items on their way.
  const auto commit_in_turn = [&](const Commit& commit) {
    try {
      if (!has_failed) commit();
    } catch (...) {
      first_failure = std::current_exception();
      has_failed = true;
    }
  };
  tbb::parallel_pipeline(2 * static_cast<std::size_t>(tbb::this_task_arena::max_concurrency()),
                         tbb::make_filter<void, std::size_t>(tbb::filter_mode::serial_in_order, count_off) &
                             tbb::make_filter<std::size_t, Commit>(tbb::filter_mode::parallel, prepare_or_fail) &
                             tbb::make_filter<Commit, void>(tbb::filter_mode::serial_in_order, commit_in_turn));
  if (first_failure) std::rethrow_exception(first_failure);
}

void with_threads(int threads, const std::function<void()>& work) {
  if (threads == 0) {
    work();
    return;
  }
  const tbb::global_control limit(tbb::global_control::max_allowed_parallelism, threads);
  tbb::task_arena(threads).execute(work);
}

}  // namespace hexstock
