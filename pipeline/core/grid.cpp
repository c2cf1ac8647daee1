#include "core/grid.hpp"

#include <algorithm>
#include <numeric>
#include <stdexcept>

#include "core/numbers.hpp"

namespace hexstock {

Grid::Grid(Lattice lattice, Crs crs, std::vector<Hex> hexes, std::vector<std::int64_t> own_ids)
    : lattice_(lattice), crs_(std::move(crs)), hexes_(std::move(hexes)), own_ids_(std::move(own_ids)) {
  build_indexes();
}

void Grid::build_indexes() {
  index_.assign(static_cast<std::size_t>(lattice_.columns) * lattice_.rows, kNoHex);
  for (HexIndex h = 0; h < size(); ++h) {
    if (!lattice_.contains(hexes_[h])) throw std::out_of_range("a hex lies outside its lattice");
    index_[lattice_.id_of(hexes_[h]) - 1] = h;
  }
  by_own_id_.resize(own_ids_.size());
  std::iota(by_own_id_.begin(), by_own_id_.end(), 0);
  std::ranges::sort(by_own_id_, {}, [&](HexIndex h) { return own_ids_[h]; });
  for (const int line : {0, 1}) {
    const Hex hex{line, line};
    for (int side = 0; side < kSides; ++side) {
      strides_[line][side] = lattice_.id_of(lattice_.neighbour(hex, side)) - lattice_.id_of(hex);
    }
  }
}

std::array<HexIndex, kSides> Grid::neighbours_on_rim(HexIndex h) const {
  std::array<HexIndex, kSides> around{};
  for (int side = 0; side < kSides; ++side) around[side] = neighbour(h, side);
  return around;
}

HexIndex Grid::index_of_id(std::int64_t id) const {
  if (!is_adopted()) return id >= 1 && id <= std::ssize(index_) ? index_[id - 1] : kNoHex;
  const auto found = std::ranges::lower_bound(by_own_id_, id, {}, [&](HexIndex h) { return own_ids_[h]; });
  return found != by_own_id_.end() && own_ids_[*found] == id ? *found : kNoHex;
}

HexIndex Grid::find(std::string_view id_or_label) const {
  if (const auto id = parse_integer(id_or_label)) return index_of_id(*id);
  const auto hex = parse_label(id_or_label);
  return hex ? index_of(*hex) : kNoHex;
}

}  // namespace hexstock
