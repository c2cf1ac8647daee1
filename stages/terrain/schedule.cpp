#include "stages/terrain/schedule.hpp"

#include <bit>

#include "core/parallel.hpp"

namespace hexstock::stages::terrain {
namespace {

constexpr unsigned kCoarsestStride = 8;
constexpr std::uint32_t kColours = 16;
constexpr std::uint32_t kWaves = 32;
constexpr std::uint32_t kWavesInRing = 4;
constexpr std::uint64_t kWaveRoll = 100;
constexpr std::size_t kHexesInTask = 128;

}  // namespace

Schedule::Schedule(const Grid& grid, Order order, Hex centre, Dice dice)
    : grid_(&grid), order_(order), centre_(order == Order::centre_out ? centre : Hex{}), dice_(dice) {}

Axial Schedule::place(HexIndex h) const {
  const Axial here = grid_->lattice().axial(grid_->hex(h));
  const Axial origin = grid_->lattice().axial(centre_);
  return {here.q - origin.q, here.r - origin.r};
}

Dice Schedule::dice_at(HexIndex h) const {
  const Axial here = place(h);
  return dice_.at({here.q, here.r});
}

int Schedule::stride(HexIndex h) const {
  if (order_ != Order::coarse_to_fine) return 1;
  const Axial here = place(h);
  return 1 << std::countr_zero(static_cast<unsigned>(here.q | here.r) | kCoarsestStride);
}

std::uint32_t Schedule::turn(HexIndex h) const {
  const Dice dice = dice_at(h).with(kWaveRoll);
  const int step = stride(h);
  const std::uint32_t wave =
      order_ == Order::centre_out
          ? (grid_->lattice().distance(grid_->hex(h), centre_) * kWavesInRing) + dice.below(kWavesInRing)
          : (kCoarsestStride / step * kWaves) + dice.below(kWaves);
  const Axial here = place(h);
  const std::uint32_t colour = (((here.q / step) & 3) * 4) + ((here.r / step) & 3);
  return 1 + (wave * kColours) + (colour ^ dice_.with(kWaveRoll).with(wave).below(kColours));
}

std::array<HexIndex, kSides> Schedule::around(HexIndex h, int stride) const {
  if (stride == 1) return grid_->neighbours(h);
  const Lattice& lattice = grid_->lattice();
  const Axial here = lattice.axial(grid_->hex(h));
  std::array<HexIndex, kSides> far{};
  for (int side = 0; side < kSides; ++side) {
    const Axial step = lattice.axial(lattice.neighbour({}, side));
    far[side] = grid_->index_of(lattice.hex_of({here.q + (stride * step.q), here.r + (stride * step.r)}));
  }
  return far;
}

void Schedule::run(const std::function<void(HexIndex)>& visit) const {
  auto queue = parallel_map(grid_->size(), [&](HexIndex h) { return (std::uint64_t{turn(h)} << 32U) | h; });
  std::ranges::sort(queue);
  for (auto first = queue.begin(); first != queue.end();) {
    const auto last = std::upper_bound(first, queue.end(), *first | kNoHex);
    parallel_for(last - first, [&](std::ptrdiff_t i) { visit(static_cast<HexIndex>(first[i])); }, kHexesInTask);
    first = last;
  }
}

}  // namespace hexstock::stages::terrain
