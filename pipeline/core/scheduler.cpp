// The part of parallel.hpp that TBB does.
#include <tbb/blocked_range.h>
#include <tbb/collaborative_call_once.h>
#include <tbb/global_control.h>
#include <tbb/parallel_for.h>
#include <tbb/parallel_pipeline.h>
#include <tbb/task_arena.h>
#include <tbb/task_group.h>

#include <atomic>
#include <mutex>
#include <set>

#include "core/parallel.hpp"

namespace hexstock {
namespace {

class GraphRun {
 public:
  GraphRun(const JobGraph& waits_for, const std::function<void(std::size_t)>& work)
      : work_(&work), followers_(waits_for.size()), failed_at_(waits_for.size()) {
    for (std::size_t job = 0; job < waits_for.size(); ++job) {
      awaited_.push_back(waits_for[job].size());
      for (const std::size_t earlier : waits_for[job]) followers_[earlier].push_back(job);
    }
  }

  void run() {
    {
      const std::scoped_lock lock(mutex_);
      for (std::size_t job = 0; job < awaited_.size(); ++job) {
        if (awaited_[job] == 0) release(job);
      }
    }
    group_.wait();
    if (failure_) std::rethrow_exception(failure_);
  }

 private:
  void release(std::size_t job) {
    ready_.insert(job);
    group_.run([this] { do_first_ready(); });
  }

  void do_first_ready() {
    std::unique_lock lock(mutex_);
    const std::size_t job = ready_.extract(ready_.begin()).value();
    if (job > failed_at_) return;
    lock.unlock();
    try {
      throw_if_stopped();
      // A thread that waits within one job must not start another, which might need a lock that the first holds.
      tbb::this_task_arena::isolate([&] { (*work_)(job); });
    } catch (...) {
      lock.lock();
      if (job < failed_at_) failure_ = std::current_exception();
      failed_at_ = std::min(failed_at_, job);
      return;
    }
    lock.lock();
    for (const std::size_t follower : followers_[job]) {
      if (--awaited_[follower] == 0) release(follower);
    }
  }

  const std::function<void(std::size_t)>* work_;
  JobGraph followers_;
  std::vector<std::size_t> awaited_;  ///< For each job, how many it still waits for.
  std::set<std::size_t> ready_;
  std::size_t failed_at_;
  std::exception_ptr failure_;
  std::mutex mutex_;
  tbb::task_group group_;
};

}  // namespace

void parallel_graph(const JobGraph& waits_for, const std::function<void(std::size_t)>& work) {
  GraphRun(waits_for, work).run();
}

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
  const auto commit_in_turn = [&](Commit commit) {
    try {
      if (!has_failed) commit();
    } catch (...) {
      first_failure = std::current_exception();
      has_failed = true;
    }
    return commit;
  };
  // What a commit holds can take long to free, and the next one need not wait for that.
  const auto discard = [](Commit /*done*/) {};  // NOLINT(performance-unnecessary-value-param)
  tbb::parallel_pipeline(2 * static_cast<std::size_t>(tbb::this_task_arena::max_concurrency()),
                         tbb::make_filter<void, std::size_t>(tbb::filter_mode::serial_in_order, count_off) &
                             tbb::make_filter<std::size_t, Commit>(tbb::filter_mode::parallel, prepare_or_fail) &
                             tbb::make_filter<Commit, Commit>(tbb::filter_mode::serial_in_order, commit_in_turn) &
                             tbb::make_filter<Commit, void>(tbb::filter_mode::parallel, discard));
  if (first_failure) std::rethrow_exception(first_failure);
}

struct Once::Flag : tbb::collaborative_once_flag {};

Once::Once() : flag_(std::make_unique<Flag>()) {}

Once::~Once() = default;

void Once::call(const std::function<void()>& work) { tbb::collaborative_call_once(*flag_, work); }

void with_threads(int threads, const std::function<void()>& work) {
  if (threads == 0) {
    work();
    return;
  }
  const tbb::global_control limit(tbb::global_control::max_allowed_parallelism, threads);
  tbb::task_arena(threads).execute(work);
}

}  // namespace hexstock
