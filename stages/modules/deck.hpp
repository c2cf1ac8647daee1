#pragma once

#include <algorithm>
#include <array>
#include <vector>

#include "core/dice.hpp"
#include "stages/modules/footprint.hpp"

namespace hexstock::stages::modules {

/// How many cards there are of each shape. Some are above 0.
using Suits = std::array<int, kShapes>;

/// Cards whose suit is a shape. When the last is discarded, all are shuffled again.
class Deck {
 public:
  Deck(const Suits& suits, Dice dice) : suits_(suits), dice_(dice) { shuffle(); }

  /// The shapes still in the deck, as they come up from the top.
  [[nodiscard]] std::vector<int> shapes() const {
    std::vector<int> found;
    for (const int card : cards_) {
      if (std::ranges::find(found, card) == found.end()) found.push_back(card);
    }
    return found;
  }

  /// Discards the topmost card of a shape that the deck still has.
  void discard(int shape) {
    cards_.erase(std::ranges::find(cards_, shape));
    if (cards_.empty()) shuffle();
  }

 private:
  void shuffle() {
    dice_ = dice_.with("shuffle");
    for (int shape = 1; shape <= kShapes; ++shape) cards_.insert(cards_.end(), suits_[shape - 1], shape);
    for (std::size_t last = cards_.size() - 1; last > 0; --last)
      std::swap(cards_[last], cards_[dice_.with(last).below(last + 1)]);
  }

  Suits suits_;
  Dice dice_;
  std::vector<int> cards_;
};

}  // namespace hexstock::stages::modules
