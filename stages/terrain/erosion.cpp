#include "stages/terrain/erosion.hpp"

#include <bit>
#include <cmath>

#include "core/parallel.hpp"
#include "world/least_first.hpp"
#include "world/patches.hpp"

namespace hexstock::stages::terrain {
namespace {

constexpr float kLeastFall = 0.3F;  // Metres from hex to hex, so that a slope survives rounding to a tenth.
constexpr float kWear = 0.1F;

struct Flow {
  PerHex<HexIndex> to;
  std::vector<HexIndex> upstream;  ///< Every hex comes after the one that it drains to.
};

bool is_outlet(const Grid& grid, const PerHex<Water>& water, HexIndex h) {
  if (water[h] != Water::sea) return false;
  return std::ranges::any_of(grid.neighbours(h), [&](HexIndex n) { return n != kNoHex && water[n] != Water::sea; });
}

std::vector<HexIndex> find_outlets(const Grid& grid, const PerHex<Water>& water) {
  return parallel_filter(grid.size(), [&](HexIndex h) {
    return water[h] == Water::sea ? is_outlet(grid, water, h) : is_on_edge(grid, h);
  });
}

/// Priority-Flood (Barnes, Lehman and Mulla, 2014). A hollow is entered by its pass and then followed along its floor.
Flow route(const Grid& grid, const PerHex<Water>& water, const PerHex<float>& heights,
           const std::vector<HexIndex>& outlets) {
  Flow flow{.to = PerHex<HexIndex>(grid.size(), kNoHex)};
  LeastFirst<std::uint64_t> shore;
  const auto reach = [&](HexIndex h, HexIndex from) {
    flow.to[h] = from;
    // Positive floats sort as their bits do.
    shore.push((std::uint64_t{std::bit_cast<std::uint32_t>(std::max(0.0F, heights[h]))} << 32U) | h);
  };
  for (const HexIndex h : outlets) reach(h, h);
  while (!shore.empty()) {
    const auto h = static_cast<HexIndex>(shore.pop());
    flow.upstream.push_back(h);
    for (const HexIndex n : grid.neighbours(h)) {
      if (n != kNoHex && flow.to[n] == kNoHex && water[n] != Water::sea) reach(n, h);
    }
  }
  return flow;
}

PerHex<float> gather(const Flow& flow) {
  PerHex<float> area(flow.to.size(), 1);
  for (std::size_t i = flow.upstream.size(); i-- > 0;) {
    const HexIndex h = flow.upstream[i];
    if (flow.to[h] != h) area[flow.to[h]] += area[h];
  }
  return area;
}

/// One implicit step of the stream power law (Braun and Willett, 2013).
void cut(const Flow& flow, const PerHex<Water>& water, const PerHex<float>& area, PerHex<float>& heights) {
  for (const HexIndex h : flow.upstream) {
    if (flow.to[h] == h) continue;
    const float below = std::max(0.0F, heights[flow.to[h]]);
    const float fall = (heights[h] - below) / (1 + (kWear * std::sqrt(area[h])));
    heights[h] = below + (water[h] == Water::lake ? 0 : std::max(fall, kLeastFall));
  }
}

}  // namespace

PerHex<float> erode(const Grid& grid, const PerHex<Water>& water, PerHex<float>& heights, int rounds) {
  const std::vector<HexIndex> outlets = find_outlets(grid, water);
  PerHex<float> area;
  for (int round = 0; round < rounds; ++round) {
    const Flow flow = route(grid, water, heights, outlets);
    area = gather(flow);
    cut(flow, water, area, heights);
  }
  level_lakes(grid, water, heights);
  return area;
}

}  // namespace hexstock::stages::terrain
