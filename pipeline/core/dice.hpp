#pragma once

#include <cstdint>
#include <string_view>

#include "core/digest.hpp"
#include "core/hex.hpp"
#include "core/portable_math.hpp"

namespace hexstock {

/// A stateless roll: a hash of the seed and of everything named with `with` and `at`.
/// Name what the roll is about (a hex, an entry's id), never an array index, so that it survives edits.
class Dice {
 public:
  constexpr explicit Dice(std::uint64_t seed = 0) : bits_(scramble(seed)) {}

  [[nodiscard]] Dice with(std::string_view purpose) const { return with(digest_of(purpose)); }
  [[nodiscard]] constexpr Dice with(std::uint64_t key) const {
    Dice next;
    next.bits_ = combine(bits_, key);
    return next;
  }
  [[nodiscard]] constexpr Dice at(Hex hex) const { return with(hex.packed()); }

  [[nodiscard]] constexpr std::uint64_t bits() const { return bits_; }
  /// From 0 up to but not including 1.
  [[nodiscard]] constexpr double unit() const { return static_cast<double>(bits_ >> 11U) * 0x1p-53; }
  /// From 0 to `count` - 1.
  [[nodiscard]] constexpr std::uint32_t below(std::uint32_t count) const { return ((bits_ >> 32U) * count) >> 32U; }
  /// From 1 to `sides`.
  [[nodiscard]] constexpr int roll(int sides) const { return 1 + static_cast<int>(below(sides)); }
  [[nodiscard]] constexpr bool chance(double share) const { return unit() < share; }

  /// An exponential clock. Among rivals the earliest wins with odds of its weight, and a new rival
  /// changes the result only where it wins.
  [[nodiscard]] double clock(double weight) const { return -portable::log(1 - unit()) / weight; }

  void serialise(auto& io) { io(bits_); }

 private:
  std::uint64_t bits_;
};

/// The winner of a race among `rivals`, whose odds are `weight_of(rival)`. Null when no weight is above 0.
/// `key_of(rival)` gives its name or a digest of it, so that the order of the rivals does not matter.
template <class Rivals>
const Rivals::value_type* race(Dice dice, const Rivals& rivals, auto key_of, auto weight_of) {
  const typename Rivals::value_type* winner = nullptr;
  double earliest = 0;
  for (const auto& rival : rivals) {
    const double weight = weight_of(rival);
    if (weight <= 0) continue;
    const Dice own = dice.with(key_of(rival));
    // A clock is never below unit() / weight, which spares most of the logarithms.
    if (winner != nullptr && own.unit() / weight > earliest) continue;
    if (const double clock = own.clock(weight); winner == nullptr || clock < earliest) {
      earliest = clock;
      winner = &rival;
    }
  }
  return winner;
}

}  // namespace hexstock
