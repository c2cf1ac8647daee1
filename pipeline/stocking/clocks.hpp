#pragma once

#include <cstdint>
#include <vector>

#include "core/dice.hpp"
#include "world/slots.hpp"

namespace hexstock::stocking {

// Each pair of a slot and an entry has an exponential clock, and the earliest wins. There can be billions of pairs,
// so a pair's roll is only the inner product of two well-mixed keys, which vector instructions make by the dozen.

/// A stage's dice for one slot. In the hexfill stage, with the hex's rerolls applied, their bits are the slot's key.
inline Dice slot_dice(Dice dice, Hex hex, Slot slot) { return dice.at(hex).with(static_cast<std::uint64_t>(slot)); }

/// The roll of a slot and an entry, in either order. Between 0 and 1.
constexpr double roll_of(Digest a, Digest b) {
  const auto bits = static_cast<std::uint32_t>((a * b) + ((a >> 32U) * (b >> 32U)));
  return (bits + 0.5) * 0x1p-32;
}

/// Never below `roll / weight`.
inline double clock_of(double roll, double weight) { return -portable::log(1 - roll) / weight; }

/// The keys of many slots or many entries, laid out to be rolled against one key of the other kind.
class Keys {
 public:
  void add(Digest key);
  [[nodiscard]] Digest operator[](std::size_t i) const { return (Digest{high_[i]} << 32U) | low_[i]; }

  /// Sets `found` to the positions, in order, of the keys whose roll with `other` is at most about `most`.
  /// It may hold a few more, and never holds fewer.
  void find_low_rolls(Digest other, double most, std::vector<std::uint32_t>& found) const;

 private:
  std::vector<std::uint32_t> low_;
  std::vector<std::uint32_t> high_;
};

}  // namespace hexstock::stocking
