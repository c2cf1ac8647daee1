#include <map>
#include <numbers>

#include "core/dice.hpp"
#include "core/parallel.hpp"
#include "desk.hpp"
#include "zonal/cover.hpp"
#include "zonal/heights.hpp"
#include "zonal/majority.hpp"
#include "zonal/memory_raster.hpp"

namespace hexstock::test {
namespace {

using zonal::Rule;
using Weights = std::map<double, double>;

/// Random codes from 1 to 4, and 0 for no data, on a raster that misses some of the grid.
struct Speckles {
  Grid grid;
  int width;
  Box extent;
  std::vector<std::uint8_t> pixels;

  explicit Speckles(int seed)
      : grid(grid_about({0, 0}, 10, 6, {}, seed % 2 == 0 ? Orientation::flat : Orientation::pointy)),
        width(std::array{3, 7, 12, 40}[seed / 2 % 4]),
        extent{-25 - Dice(seed).unit(), -21, 40, 37 + Dice(seed).with("top").unit()} {
    for (int i = 0; i < width * width; ++i) pixels.push_back(Dice(seed).with(i).below(5));
  }

  [[nodiscard]] zonal::MemoryRaster<std::uint8_t> raster() const { return {pixels, width, extent, 0}; }

  /// For each value, the sum of `weigh(centre, share)` over the pixels that the hex touches.
  [[nodiscard]] Weights weights(HexIndex h, const std::function<double(Point, double)>& weigh) const {
    const Point size{extent.width() / width, extent.height() / width};
    Weights found;
    for (int i = 0; i < width * width; ++i) {
      const int row = i / width;
      const Point low{extent.xmin + (size.x * (i % width)), extent.ymax - (size.y * (row + 1))};
      const Point away = low - grid.centre(h);
      if (pixels[i] == 0 || std::abs(away.x) > 6 + size.x || std::abs(away.y) > 6 + size.y) continue;
      const Ring pixel = rectangle(low.x, low.y, low.x + size.x, low.y + size.y);
      const double share = shared_area(pixel, grid.lattice().corners(grid.hex(h))) / (size.x * size.y);
      if (const double weight = share > 1e-9 ? weigh(low + (size * 0.5), share) : 0; weight > 0)
        found[pixels[i]] += weight;
    }
    return found;
  }

  [[nodiscard]] Weights counted_slowly(HexIndex h, Rule rule) const {
    if (rule == Rule::area) return weights(h, [](Point, double share) { return share; });
    Weights centres = weights(h, [&](Point p, double) { return grid.lattice().hex_at(p) == grid.hex(h) ? 1 : 0; });
    const bool is_enough = centres.size() > 1 || (centres.size() == 1 && centres.begin()->second > 1);
    return is_enough ? centres : weights(h, [](Point, double) { return 1; });
  }
};

class RandomMap : public testing::TestWithParam<int> {};
INSTANTIATE_TEST_SUITE_P(Zonal, RandomMap, testing::Range(0, 8));

TEST_P(RandomMap, HasTheCountsAndTheMajorityOfABruteForceCount) {
  const Speckles map(GetParam());
  for (const Rule rule : {Rule::centres, Rule::area}) {
    PerHex<Weights> counted(map.grid.size());
    zonal::count_values(map.grid, map.raster(), rule, [&](HexIndex h, std::span<const zonal::Count> counts) {
      for (const auto [value, pixels] : counts) counted[h][value] = pixels;
    });
    const zonal::Majority found = zonal::majority(map.grid, map.raster(), rule);
    for (HexIndex h = 0; h < map.grid.size(); ++h) {
      const Weights expected = map.counted_slowly(h, rule);
      ASSERT_EQ(counted[h].size(), expected.size()) << h;
      std::int64_t winner = zonal::kNoCode;
      for (const auto& [value, pixels] : expected) {
        EXPECT_NEAR(counted[h][value], pixels, 1e-9) << h;
        if (winner == zonal::kNoCode || pixels > expected.at(winner) + 1e-9) winner = std::lround(value);
      }
      EXPECT_EQ(found.codes[h], winner) << h;
    }
  }
}

TEST_P(RandomMap, HasMeanHeightsThatWeighEachPixelByItsShare) {
  const Speckles map(GetParam());
  const zonal::Heights found = zonal::heights(map.grid, map.raster());
  for (HexIndex h = 0; h < map.grid.size(); ++h) {
    double sum = 0;
    double weight = 0;
    for (const auto& [value, pixels] : map.counted_slowly(h, Rule::area)) {
      sum += value * pixels;
      weight += pixels;
    }
    EXPECT_THAT(found.mean[h], testing::NanSensitiveFloatNear(weight > 0 ? sum / weight : NAN, 1e-5)) << h;
    EXPECT_EQ(std::isnan(found.relief[h]), weight == 0);
  }
}

TEST_P(RandomMap, IsCoveredByAPolygonWithAHoleAsClippingSays) {
  const Grid grid = Speckles(GetParam()).grid;
  Ring star;
  for (int i = 0; i < 17; ++i) {
    const double angle = (GetParam() < 4 ? 1 : -1) * 0.369 * i;
    star.push_back(Point{std::cos(angle), std::sin(angle)} * (12 + (35 * Dice(GetParam()).with(i).unit())));
  }
  star.push_back(star.front());
  const Ring hole = rectangle(-7, -6, 5, 8);
  PerHex<double> shares(grid.size());
  for (const auto& [strip, share] : zonal::cover_of(grid.lattice(), {{star, hole}})) {
    for (int row = strip.first_row; row < strip.end_row; ++row) shares[grid.index_of({strip.col, row})] += share;
  }
  for (HexIndex h = 0; h < grid.size(); ++h) {
    const auto corners = grid.lattice().corners(grid.hex(h));
    const double area = shared_area(star, corners) - shared_area(hole, corners);
    EXPECT_NEAR(shares[h], area / -zonal::signed_area(corners), 1e-9) << h;
  }
}

TEST(Zonal, CountsAHexOfMorePixelsThanItHoldsAtOnce) {
  const Grid grid = grid_about({0, 0}, 1050, 1);
  std::vector<std::uint8_t> pixels(1300 * 1300, 1);
  std::fill(pixels.begin() + (1300 * 650), pixels.end(), 2);
  const zonal::MemoryRaster<std::uint8_t> raster(pixels, 1300, {-650, -650, 650, 650});
  std::vector<double> halves;
  zonal::count_values(grid, raster, Rule::area, [&](HexIndex, std::span<const zonal::Count> counts) {
    for (const zonal::Count count : counts) halves.push_back(count.pixels);
  });
  const auto half = testing::DoubleNear(1050 * 1050 * std::numbers::sqrt3 / 4, 1e-3);
  EXPECT_THAT(halves, ElementsAre(half, half));
  EXPECT_THAT(zonal::majority(grid, raster, Rule::area).codes, ElementsAre(1)) << "the lowest code wins a tie";
}

TEST(Zonal, CountsThousandsOfValuesInOneHex) {
  std::vector<int> pixels(100 * 100);
  for (int i = 0; i < 100 * 100; ++i) pixels[i] = i % 2500;
  const zonal::MemoryRaster<int> raster(pixels, 100, {-1, -1, 1, 1});
  std::vector<double> counted;
  zonal::count_values(grid_about({0, 0}, 10, 1), raster, Rule::centres, [&](HexIndex, auto counts) {
    for (const zonal::Count count : counts) counted.push_back(count.pixels);
  });
  EXPECT_THAT(counted, AllOf(testing::SizeIs(2500), Each(4)));
}

TEST(Zonal, GivesTheSameCodesOnAnyNumberOfThreads) {
  const Speckles map(7);
  const Grid grid = grid_about({0, 0}, 0.8, 70);
  PerHex<std::int64_t> alone;
  with_threads(1, [&] { alone = zonal::majority(grid, map.raster(), Rule::area).codes; });
  with_threads(4, [&] { EXPECT_EQ(zonal::majority(grid, map.raster(), Rule::area).codes, alone); });
}

TEST(Zonal, TakesTheReliefOfHexesSmallerThanPixelsFromTheGroundAround) {
  const std::vector<float> slope{0, 100, 200, 300, 0, 100, 200, 300, 0, 100, 200, 300};
  const zonal::MemoryRaster<float> raster(slope, 4, {-20, -15, 20, 15});
  const zonal::Heights found = zonal::heights(grid_about({0, 0}, 1, 1), raster);
  EXPECT_FLOAT_EQ(found.relief[0], 50);
  EXPECT_NEAR(found.relief_metres, 20, 1e-6);
}

TEST(Zonal, AddsUpTheFeaturesOfALabelAndNamesThoseThatOverlap) {
  const Grid grid = grid_about({0, 0}, 10, 1);
  std::vector<Feature> features{
      {1, {{rectangle(-9, -9, -1.5, 9)}}}, {2, {{rectangle(-1.5, -9, 1.5, 9)}}}, {3, {{rectangle(1.5, -9, 9, 9)}}}};
  EXPECT_THAT(zonal::largest_overlap(grid, features, {5, 4, 5}).labels, ElementsAre(5));
  EXPECT_FALSE(zonal::largest_overlap(grid, features, {5, 4, 5}).warning);
  features[1].area = features[2].area = {{rectangle(-9, -9, 9, 9)}};
  const zonal::Overlap overlap = zonal::largest_overlap(grid, features, {zonal::kNoLabel, 7, 6});
  EXPECT_THAT(overlap.labels, ElementsAre(6));
  EXPECT_THAT(overlap.warning.value(), HasSubstr("features 2, 3"));
}

}  // namespace
}  // namespace hexstock::test
