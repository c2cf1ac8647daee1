#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "stages/hexfill/field.hpp"

namespace hexstock::stages::hexfill {

/// Fills empty openings with what entries are owed: as many placements as any assignment could make, and among such
/// assignments the one with the earliest clocks. Returns those openings.
///
/// A pin counts toward its entry's minimum. But when the race itself could have given it, locking that hex must not
/// release another, so it counts only when its clock comes up. `fields` is empty when no race will follow.
std::vector<std::uint32_t> reserve_minimums(std::span<const Field> fields, Contest& contest);

}  // namespace hexstock::stages::hexfill
