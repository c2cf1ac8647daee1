#include "text/site_digests.hpp"

#include <algorithm>
#include <numeric>

#include "core/parallel.hpp"

namespace hexstock::text {
namespace {

constexpr int kBlockHexes = 4;

std::size_t blocks_in(std::int64_t hexes) { return (hexes + kBlockHexes - 1) / kBlockHexes; }

Digest digest_if_any(const auto& value) { return value ? digest_of(encode(*value)) : 0; }

}  // namespace

SiteDigests::SiteDigests(const Scene& scene, const Gazetteer& gazetteer)
    : grid_(scene.grid.get()),
      everywhere_(
          combine(combine(digest_if_any(scene.cast), digest_if_any(scene.layer_facts)), gazetteer.digest_of_words())),
      stride_(blocks_in(grid_->lattice().rows) + 1),
      sums_(stride_ * (blocks_in(grid_->lattice().columns) + 1)) {
  const auto sum_column = [&](std::size_t block) {
    Digest* const sums = &sums_[(block + 1) * stride_];
    for (int col = static_cast<int>(block) * kBlockHexes; col / kBlockHexes == static_cast<int>(block); ++col) {
      for (int row = 0; row < grid_->lattice().rows; ++row) {
        const HexIndex h = grid_->index_of({col, row});
        if (h != kNoHex) sums[(row / kBlockHexes) + 1] += combine(gazetteer.digest_of_sites(h), h);
      }
    }
    std::partial_sum(sums, sums + stride_, sums);
  };
  parallel_for(blocks_in(grid_->lattice().columns), sum_column, 4);
  for (std::size_t at = stride_; at < sums_.size(); ++at) sums_[at] += sums_[at - stride_];
}

Digest SiteDigests::around(HexIndex h, int steps) const {
  // A step changes the column and the row by one at most.
  const auto blocks = [steps](std::int64_t middle, std::int64_t count) {
    return std::pair<std::size_t, std::size_t>(std::max<std::int64_t>(middle - steps, 0) / kBlockHexes,
                                               blocks_in(std::min(middle + steps + 1, count)));
  };
  const auto [west, east] = blocks(grid_->hex(h).col, grid_->lattice().columns);
  const auto [north, south] = blocks(grid_->hex(h).row, grid_->lattice().rows);
  const auto sum = [&](std::size_t column, std::size_t row) { return sums_[(column * stride_) + row]; };
  return combine(everywhere_, sum(east, south) - sum(west, south) - sum(east, north) + sum(west, north));
}

}  // namespace hexstock::text
