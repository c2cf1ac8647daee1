// Stands in for core/scheduler.cpp under ThreadSanitizer, which cannot see how TBB's library passes work between
// threads.
#include <algorithm>
#include <deque>
#include <future>
#include <mutex>

#include "core/parallel.hpp"

namespace hexstock {
namespace {

std::size_t thread_count = 1;

}  // namespace

void parallel_ranges(std::size_t count, std::size_t grain, const std::function<void(std::size_t, std::size_t)>& work) {
  // Neighbouring pieces go to different threads, since that is where they would collide.
  const std::size_t piece = std::max(grain, count / (4 * thread_count));
  const auto take_turns = [&](std::size_t first) {
    for (std::size_t begin = first; begin < count; begin += thread_count * piece) {
      work(begin, std::min(begin + piece, count));
    }
  };
  std::vector<std::future<void>> others;
  for (std::size_t thread = 1; thread < thread_count && thread * piece < count; ++thread) {
    others.push_back(std::async(std::launch::async, take_turns, thread * piece));
  }
  take_turns(0);
  for (std::future<void>& other : others) other.get();
}

void prepare_then_commit(std::size_t count, const std::function<std::function<void()>(std::size_t)>& prepare) {
  std::deque<std::future<std::function<void()>>> ahead;
  for (std::size_t next = 0; next < count || !ahead.empty(); ahead.pop_front()) {
    while (next < count && ahead.size() < thread_count)
      ahead.push_back(std::async(std::launch::async, prepare, next++));
    ahead.front().get()();
  }
}

void parallel_graph(const JobGraph& waits_for, const std::function<void(std::size_t)>& work) {
  std::vector<std::shared_future<void>> jobs;
  for (std::size_t job = 0; job < waits_for.size(); ++job) {
    std::vector<std::shared_future<void>> awaited;
    for (const std::size_t earlier : waits_for[job]) awaited.push_back(jobs[earlier]);
    jobs.emplace_back(std::async(thread_count > 1 ? std::launch::async : std::launch::deferred, [&work, job, awaited] {
      for (const std::shared_future<void>& earlier : awaited) earlier.get();
      work(job);
    }));
  }
  for (const std::shared_future<void>& job : jobs) job.wait();
  for (const std::shared_future<void>& job : jobs) job.get();
}

struct Once::Flag {
  std::mutex mutex;
  bool is_done = false;
};

Once::Once() : flag_(std::make_unique<Flag>()) {}

Once::~Once() = default;

void Once::call(const std::function<void()>& work) {
  const std::scoped_lock lock(flag_->mutex);
  if (!flag_->is_done) work();
  flag_->is_done = true;
}

void with_threads(int threads, const std::function<void()>& work) {
  thread_count = std::max(threads, 1);
  work();
}

}  // namespace hexstock
