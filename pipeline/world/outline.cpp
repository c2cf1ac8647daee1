#include "world/outline.hpp"

#include <algorithm>

#include "core/parallel.hpp"

namespace hexstock {
namespace {

/// Traces one set of hexes. `marks_of(h)` gives a zeroed byte for each member, and null for any other hex.
template <class MarksOf>
class Tracer {
 public:
  Tracer(const Grid& grid, MarksOf marks_of) : grid_(&grid), marks_of_(std::move(marks_of)) {}

  Area trace(const std::vector<HexIndex>& sorted_members) {
    Area area;
    for (const HexIndex h : sorted_members) {
      if ((*marks_of_(h) & kReached) == 0) area.push_back(piece_from(h));
    }
    return area;
  }

 private:
  // A hex's marks are a bit for each side that has been traced, and this one.
  static constexpr unsigned kReached = 1U << 7U;
  // It faces the column before, with flat tops and with pointy ones.
  static constexpr int kWestSide = 4;

  static unsigned bit_of(int side) { return 1U << static_cast<unsigned>(side); }
  std::uint8_t* marks_at(HexIndex h) { return h == kNoHex ? nullptr : marks_of_(h); }

  /// Nothing of a piece lies west of its first hex, so the ring that starts there is the outer one.
  Polygon piece_from(HexIndex first) {
    Polygon polygon{ring_from(first, kWestSide)};
    *marks_of_(first) |= kReached;
    for (std::vector<HexIndex> waiting{first}; !waiting.empty();) {
      const HexIndex h = waiting.back();
      waiting.pop_back();
      for (int side = 0; side < kSides; ++side) {
        const HexIndex next = grid_->neighbour(h, side);
        std::uint8_t* marks = marks_at(next);
        if (marks == nullptr) {
          if ((*marks_of_(h) & bit_of(side)) == 0) polygon.push_back(ring_from(h, side));
        } else if ((*marks & kReached) == 0) {
          *marks |= kReached;
          waiting.push_back(next);
        }
      }
    }
    return polygon;
  }

  Ring ring_from(HexIndex h, int side) {
    Ring ring;
    while ((*marks_of_(h) & bit_of(side)) == 0) {
      *marks_of_(h) |= bit_of(side);
      ring.push_back(grid_->lattice().corners(grid_->hex(h))[side]);
      const HexIndex ahead = grid_->neighbour(h, (side + 1) % kSides);
      const bool crosses = marks_at(ahead) != nullptr;
      if (crosses) h = ahead;
      side = (side + (crosses ? kSides - 1 : 1)) % kSides;
    }
    ring.push_back(ring.front());
    return ring;
  }

  const Grid* grid_;
  MarksOf marks_of_;
};

}  // namespace

std::vector<Area> outlines(const Grid& grid, const PerHex<std::uint32_t>& labels, std::size_t count) {
  std::vector<std::vector<HexIndex>> members(count);
  for (HexIndex h = 0; h < grid.size(); ++h) {
    if (labels[h] < count) members[labels[h]].push_back(h);
  }
  PerHex<std::uint8_t> marks(grid.size());
  const auto trace = [&](std::size_t label) {
    return Tracer(grid, [&](HexIndex h) { return labels[h] == label ? &marks[h] : nullptr; }).trace(members[label]);
  };
  return parallel_map(count, trace, 1);
}

Area outline(const Grid& grid, std::span<const HexIndex> hexes) {
  std::vector<HexIndex> members(hexes.begin(), hexes.end());
  std::ranges::sort(members);
  std::vector<std::uint8_t> marks(members.size());
  const auto marks_of = [&](HexIndex h) {
    const auto found = std::ranges::lower_bound(members, h);
    return found != members.end() && *found == h ? &marks[found - members.begin()] : nullptr;
  };
  return Tracer(grid, marks_of).trace(members);
}

}  // namespace hexstock
