#pragma once

#include <cstddef>
#include <exception>
#include <functional>
#include <memory>
#include <vector>

namespace hexstock {

/// Calls `work(begin, end)` over pieces of 0 to `count`, of about `grain` items or more, on all threads.
/// If several pieces throw, the exception of the first is the one passed on, whatever the timing.
void parallel_ranges(std::size_t count, std::size_t grain, const std::function<void(std::size_t, std::size_t)>& work);

/// Calls `work(i)` for each i below `count`. Pass a `grain` of 1 when each call is long.
template <class Index>
void parallel_for(Index count, auto&& work, std::size_t grain = 512) {
  parallel_ranges(count, grain, [&](std::size_t begin, std::size_t end) {
    for (std::size_t i = begin; i < end; ++i) work(static_cast<Index>(i));
  });
}

/// The vector of `make(i)` for each i below `count`.
template <class Index>
auto parallel_map(Index count, auto&& make, std::size_t grain = 512) {
  using Item = decltype(make(count));
  static_assert(!std::is_same_v<Item, bool>, "threads cannot share a std::vector<bool>");
  std::vector<Item> items(count);
  parallel_for(count, [&](Index i) { items[i] = make(i); }, grain);
  return items;
}

/// What `make(i, items)` adds to `items` for each i below `count`, in order.
template <class Item, class Index>
std::vector<Item> parallel_gather(Index count, auto&& make) {
  constexpr std::size_t kPiece = 4096;
  std::vector<std::vector<Item>> pieces((count + kPiece - 1) / kPiece);
  const auto fill = [&](std::size_t piece) {
    std::vector<Item> items;
    for (std::size_t i = piece * kPiece; i < count && i < (piece + 1) * kPiece; ++i) make(static_cast<Index>(i), items);
    pieces[piece] = std::move(items);
  };
  parallel_for(pieces.size(), fill, 1);
  std::vector<Item> all;
  for (std::vector<Item>& items : pieces) {
    for (Item& item : items) all.push_back(std::move(item));
  }
  return all;
}

/// Each i below `count` that `is_wanted`, in order.
template <class Index>
std::vector<Index> parallel_filter(Index count, auto&& is_wanted) {
  return parallel_gather<Index>(count, [&](Index i, std::vector<Index>& wanted) {
    if (is_wanted(i)) wanted.push_back(i);
  });
}

/// Runs jobs that do not depend on each other side by side.
void at_once(const std::vector<std::function<void()>>& jobs);

/// Calls `prepare(i)` for each i below `count` on any thread, and what each returns one at a time, in order.
void prepare_then_commit(std::size_t count, const std::function<std::function<void()>(std::size_t)>& prepare);

/// For each job, the earlier ones that must be done before it starts.
using JobGraph = std::vector<std::vector<std::size_t>>;

/// Calls `work(job)` for each job, on any thread, as soon as it may start. Of those that may, the first goes first.
/// If several throw, the exception of the first is the one passed on.
void parallel_graph(const JobGraph& waits_for, const std::function<void(std::size_t)>& work);

/// Like `std::call_once`, but the work may be parallel, and threads that would wait for it help with it instead.
class Once {
 public:
  Once();
  ~Once();

  /// Does nothing once a `work` has returned.
  void call(const std::function<void()>& work);

 private:
  struct Flag;
  std::unique_ptr<Flag> flag_;
};

/// Runs `work` with this many threads, or with one for each core when it is 0.
void with_threads(int threads, const std::function<void()>& work);

/// Thrown out of parallel work after `request_stop`, so that a run unwinds and rolls back.
struct Stopped : std::exception {};

/// Safe to call from a signal handler.
void request_stop(bool stop = true) noexcept;
bool is_stop_requested() noexcept;
void throw_if_stopped();

}  // namespace hexstock
