#include "stages/terrain/variants.hpp"

#include "core/parallel.hpp"
#include "stages/terrain/frame.hpp"
#include "stages/terrain/noise.hpp"
#include "world/patches.hpp"
#include "world/steps.hpp"

namespace hexstock::stages::terrain {
namespace {

constexpr std::uint32_t kDeepest = 6;

/// Water and wetland sink toward their middle, and all else rises.
float inwardness(const Kind& kind) {
  return kind.ground == Ground::ocean || kind.ground == Ground::wetland ? -kind.height : kind.height;
}

}  // namespace

void sort_variants(Land& land, const Grid& grid, const PerHex<TerrainId>& presets, Dice dice) {
  const auto codes = parallel_map(grid.size(), [&](HexIndex h) { return land.kinds[land.kind[h]].code; });
  // One stray hex makes no rim.
  const auto is_rim = [&](HexIndex h) {
    const auto differs = [&](HexIndex n) { return n != kNoHex && codes[n] != codes[h]; };
    return std::ranges::count_if(grid.neighbours(h), differs) >= 2;
  };
  const auto depth = steps_from(grid, is_rim, kDeepest);
  const Noise folds(dice, 11, 4);
  const auto heartland = parallel_map(grid.size(), [&](HexIndex h) -> float {
    const double crest = folds.ridges(in_hexes(grid, h)) * (codes[h] == kOceanCode ? 0.3 : 2.2);
    return crest + std::sqrt(std::min(depth[h], kDeepest));
  });
  const auto code_of = [&](HexIndex h) { return codes[h]; };
  for_each_patch(grid, code_of, [&](std::vector<HexIndex> patch) {
    std::erase_if(patch, [&](HexIndex h) { return presets[h] != kNoTerrain; });
    std::vector<TerrainId> kinds(patch.size());
    std::ranges::transform(patch, kinds.begin(), [&](HexIndex h) { return land.kind[h]; });
    std::ranges::sort(kinds, {}, [&](TerrainId id) { return std::pair(inwardness(land.kinds[id]), id); });
    std::ranges::sort(patch, {}, [&](HexIndex h) { return std::pair(heartland[h], h); });
    for (std::size_t i = 0; i < patch.size(); ++i) land.kind[patch[i]] = kinds[i];
  });
}

}  // namespace hexstock::stages::terrain
