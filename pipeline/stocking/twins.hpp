#pragma once

#include <cstdint>
#include <vector>

#include "core/lattice.hpp"
#include "world/stock.hpp"

namespace hexstock::stocking {

/// Where each entry stands, for finding its nearest twin: another slot with the same entry.
class Twins {
 public:
  /// A search for an entry looks less far than its `reach`. One with a reach of 0 has no twins.
  Twins(const Lattice& lattice, std::vector<int> reach) : lattice_(lattice), reach_(std::move(reach)) {}

  void reserve(std::size_t count);
  /// Starts to fetch the memory that a search will need.
  void prefetch(EntryId entry, Hex hex) const;
  /// `id` is any number that tells this slot from the others.
  void add(EntryId entry, Hex hex, std::uint32_t id);
  /// The distance to the nearest slot with this entry, other than the slot `id`. The entry's reach when none is nearer.
  [[nodiscard]] int distance(EntryId entry, Hex hex, std::uint32_t id) const;
  [[nodiscard]] bool is_near(EntryId entry, Hex hex, std::uint32_t id) const {
    return distance(entry, hex, id) < reach_[entry];
  }

 private:
  struct Placement {
    EntryId entry = kNoEntry;
    std::uint32_t id = 0;
    Hex hex;
  };

  [[nodiscard]] std::size_t home_of(EntryId entry, int column, int row) const;
  /// Calls `visit` with the home of each block that a search touches.
  void for_each_home(EntryId entry, Hex hex, auto visit) const;
  void insert(const Placement& placement);

  Lattice lattice_;
  std::vector<int> reach_;
  /// A hash table with linear probing, by entry and square block of the map. A block is two reaches wide, so a search
  /// touches four at most. It is flat because a large map spends most of hexfill waiting for this memory.
  std::vector<Placement> table_ = std::vector<Placement>(2);
  std::size_t count_ = 0;
};

}  // namespace hexstock::stocking
