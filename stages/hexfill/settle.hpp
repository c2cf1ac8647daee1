#pragma once

#include <cstdint>
#include <vector>

#include "stages/hexfill/contest.hpp"

namespace hexstock::stages::hexfill {

/// An opening of a rerolled hex, and its new key.
struct Reroll {
  std::uint32_t opening = 0;
  Digest key = 0;
};

/// Reserves the minimums, and then races for the rest unless `fill` says otherwise. Returns the reserved openings.
///
/// So that a reroll changes no other hex, everything is first filled as if there were none. The rerolled openings then
/// give their entries back, and hold a contest of their own for what room is left.
std::vector<std::uint32_t> settle(const stocking::HexfillSettings& settings, const std::vector<Reroll>& rerolls,
                                  Contest& contest);

}  // namespace hexstock::stages::hexfill
