#pragma once

#include <algorithm>
#include <cstddef>
#include <vector>

namespace hexstock {

/// A priority queue of unsigned numbers, for floods and searches that pass through every hex. It is a heap with four
/// children to a node, among which it chooses by arithmetic: std::priority_queue guesses half of its branches wrong.
template <class Number>
class LeastFirst {
 public:
  [[nodiscard]] bool empty() const { return size_ == 0; }

  void push(Number number) {
    if (size_ + kChildren >= nodes_.size()) nodes_.resize(2 * (size_ + kChildren), kVacant);
    lift(number, size_++);
  }

  Number pop() {
    const Number least = nodes_[0];
    // The gap sinks to a leaf, where the last number most likely belongs.
    std::size_t gap = 0;
    for (std::size_t first = 1; first < size_; first = (kChildren * gap) + 1) {
      const std::size_t left = first + (nodes_[first + 1] < nodes_[first] ? 1 : 0);
      const std::size_t right = first + 2 + (nodes_[first + 3] < nodes_[first + 2] ? 1 : 0);
      const std::size_t child = left + ((right - left) * static_cast<std::size_t>(nodes_[right] < nodes_[left]));
      nodes_[gap] = nodes_[child];
      gap = child;
    }
    if (gap != --size_) lift(nodes_[size_], gap);
    nodes_[size_] = kVacant;
    return least;
  }

  void clear() {
    std::fill_n(nodes_.begin(), size_, kVacant);
    size_ = 0;
  }

 private:
  static constexpr std::size_t kChildren = 4;
  /// Fills the places past the end, so that every node has four children to compare.
  static constexpr Number kVacant = ~Number{0};

  void lift(Number number, std::size_t gap) {
    for (; gap > 0 && number < nodes_[(gap - 1) / kChildren]; gap = (gap - 1) / kChildren) {
      nodes_[gap] = nodes_[(gap - 1) / kChildren];
    }
    nodes_[gap] = number;
  }

  std::vector<Number> nodes_;
  std::size_t size_ = 0;
};

}  // namespace hexstock
