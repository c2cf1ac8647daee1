#include "stocking/twins.hpp"

#include <algorithm>
#include <bit>
#include <utility>

namespace hexstock::stocking {
namespace {

int block_of(int coordinate, int reach) { return std::max(coordinate, 0) / (2 * reach); }

}  // namespace

std::size_t Twins::home_of(EntryId entry, int column, int row) const {
  return combine(entry, Hex{column, row}.packed()) & (table_.size() - 1);
}

void Twins::insert(const Placement& placement) {
  const int reach = reach_[placement.entry];
  std::size_t at = home_of(placement.entry, block_of(placement.hex.col, reach), block_of(placement.hex.row, reach));
  while (table_[at].entry != kNoEntry) at = (at + 1) & (table_.size() - 1);
  table_[at] = placement;
}

void Twins::reserve(std::size_t count) {
  if (2 * count <= table_.size()) return;
  for (const Placement& placement : std::exchange(table_, std::vector<Placement>(std::bit_ceil(2 * count)))) {
    if (placement.entry != kNoEntry) insert(placement);
  }
}

void Twins::add(EntryId entry, Hex hex, std::uint32_t id) {
  if (reach_[entry] == 0) return;
  reserve(++count_);
  insert({entry, id, hex});
}

void Twins::for_each_home(EntryId entry, Hex hex, auto visit) const {
  const int reach = reach_[entry];
  if (reach == 0) return;
  const Hex first{block_of(hex.col - reach, reach), block_of(hex.row - reach, reach)};
  const Hex last{block_of(hex.col + reach, reach), block_of(hex.row + reach, reach)};
  for (int column = first.col; column <= last.col; ++column) {
    for (int row = first.row; row <= last.row; ++row) visit(home_of(entry, column, row));
  }
}

void Twins::prefetch(EntryId entry, Hex hex) const {
  for_each_home(entry, hex, [&](std::size_t home) { __builtin_prefetch(&table_[home]); });
}

int Twins::distance(EntryId entry, Hex hex, std::uint32_t id) const {
  int nearest = reach_[entry];
  for_each_home(entry, hex, [&](std::size_t home) {
    for (std::size_t at = home; table_[at].entry != kNoEntry; at = (at + 1) & (table_.size() - 1)) {
      const Placement& twin = table_[at];
      if (twin.entry == entry && twin.id != id) nearest = std::min(nearest, lattice_.distance(hex, twin.hex));
    }
  });
  return nearest;
}

}  // namespace hexstock::stocking
