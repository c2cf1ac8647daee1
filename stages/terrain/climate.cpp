#include "stages/terrain/climate.hpp"

#include <array>

#include "core/parallel.hpp"

namespace hexstock::stages::terrain {
namespace {

constexpr double kNodesPerUnit = 64;
constexpr int kMostNodes = 1024;

/// A value for every ten degrees from the equator to the pole.
using ByLatitude = std::array<double, 10>;
constexpr ByLatitude kWarmth{27, 27, 25, 20.5, 14, 7, 0, -9, -18, -24};
// Air rises and rains at the equator and near 55 degrees, and sinks dry near 25 degrees and at the poles.
constexpr ByLatitude kRain{1.9, 1.5, 0.7, 0.5, 0.95, 1.2, 1.15, 0.8, 0.5, 0.4};
constexpr ByLatitude kWesterlies{0.3, 0.15, 0.05, 0.4, 0.85, 0.95, 0.85, 0.5, 0.3, 0.3};

double at_latitude(const ByLatitude& values, double latitude) {
  const double place = std::min(std::abs(latitude), 89.9) / 10;
  const auto below = static_cast<std::size_t>(place);
  return mix(values[below], values[below + 1], place - static_cast<double>(below));
}

int nodes_across(double half) { return std::clamp(static_cast<int>(2 * half * kNodesPerUnit), 2, kMostNodes); }

/// Replaces each value by the share of the land's values that lie below it.
void rank(std::vector<double>& values, const std::vector<double>& heights) {
  std::vector<double> on_land;
  for (std::size_t i = 0; i < values.size(); ++i) {
    if (heights[i] > 0) on_land.push_back(values[i]);
  }
  std::ranges::sort(on_land);
  parallel_for(values.size(), [&](std::size_t i) {
    const auto below = std::ranges::lower_bound(on_land, values[i]) - on_land.begin();
    values[i] = (static_cast<double>(below) + 0.5) / static_cast<double>(on_land.size() + 1);
  });
}

}  // namespace

Climate::Climate(const Grid& grid, const PerHex<float>& heights, Latitudes latitudes, Dice dice)
    : frame_(grid.lattice()),
      latitudes_(latitudes),
      width_(nodes_across(frame_.corner().x)),
      height_(nodes_across(frame_.corner().y)) {
  Mesh ground;
  for (int i = 0; i < width_ * height_; ++i) {
    const HexIndex h = grid.index_of(grid.lattice().hex_at(node(i % width_, i / width_)));
    ground.push_back(h != kNoHex && heights[h] > 0 ? heights[h] : 0);
  }
  wetness_ = rain_on(ground);
  const Noise currents(dice.with("currents"), 0.6, 0.05, 0.55);
  const Noise storms(dice.with("storms"), 0.35, 0.04, 0.65);
  warmth_.resize(ground.size());
  parallel_for(width_ * height_, [&](int i) {
    const Point p = frame_.of(node(i % width_, i / width_));
    const double felt = latitude(i / width_) + (0.06 * (latitudes.north - latitudes.south) * currents.at(p));
    warmth_[i] = at_latitude(kWarmth, felt);
    wetness_[i] *= at_latitude(kRain, felt) * portable::exp(0.3 * storms.at(p));
  });
  rank(wetness_, ground);
}

Point Climate::node(int x, int y) const {
  const Box& box = frame_.bounds();
  return {box.xmin + (box.width() * x / (width_ - 1)), box.ymax - (box.height() * y / (height_ - 1))};
}

double Climate::latitude(int y) const { return mix(latitudes_.north, latitudes_.south, y / (height_ - 1.0)); }

Climate::Mesh Climate::blurred(Mesh mesh, int rounds) const {
  Mesh next(mesh.size());
  for (int round = 0; round < rounds; ++round, mesh.swap(next)) {
    for (int y = 0; y < height_; ++y) {
      for (int x = 0, i = y * width_; x < width_; ++x, ++i) {
        next[i] = (mesh[i] + mesh[x > 0 ? i - 1 : i] + mesh[x + 1 < width_ ? i + 1 : i] + mesh[y > 0 ? i - width_ : i] +
                   mesh[y + 1 < height_ ? i + width_ : i]) /
                  5;
      }
    }
  }
  return mesh;
}

/// The rain of one wind, which blows `east` and `south` by -1 or 1, and mostly along the parallels.
Climate::Mesh Climate::rain_from(const Mesh& heights, int east, int south) const {
  constexpr double kVeer = 0.3;
  Mesh vapour(heights.size(), 1);
  Mesh rain(heights.size(), 1);
  for (int row = 1; row < height_; ++row) {
    for (int col = 1; col < width_; ++col) {
      const int i = ((south > 0 ? row : height_ - 1 - row) * width_) + (east > 0 ? col : width_ - 1 - col);
      const auto upwind = [&](const Mesh& mesh) { return mix(mesh[i - east], mesh[i - (south * width_)], kVeer); };
      const double carried = upwind(vapour);
      const double climb = (heights[i] - upwind(heights)) / 1000;
      rain[i] = carried * std::clamp(1 + (3 * climb), 0.4, 2.5);
      vapour[i] =
          heights[i] < 1 ? mix(carried, 1, 0.08) : mix(carried, 0.25, 0.012) / (1 + (0.55 * std::max(climb, 0.0)));
    }
  }
  return rain;
}

Climate::Mesh Climate::rain_on(const Mesh& heights) const {
  const Mesh slopes = blurred(heights, 2);
  Mesh total(heights.size());
  for (const int east : {-1, 1}) {
    for (const int south : {-1, 1}) {
      const Mesh rain = rain_from(slopes, east, south);
      for (int i = 0; i < width_ * height_; ++i) {
        const double westerly = at_latitude(kWesterlies, latitude(i / width_));
        total[i] += rain[i] * (east > 0 ? westerly : 1 - westerly);
      }
    }
  }
  return blurred(total, 3);
}

Weather Climate::at(Point on_map) const {
  const Box& box = frame_.bounds();
  const double x = std::clamp((on_map.x - box.xmin) / box.width(), 0.0, 0.999999) * (width_ - 1);
  const double y = std::clamp((box.ymax - on_map.y) / box.height(), 0.0, 0.999999) * (height_ - 1);
  const int col = static_cast<int>(x);
  const int row = static_cast<int>(y);
  const auto sample = [&, i = (row * width_) + col](const Mesh& mesh) {
    return mix(mix(mesh[i], mesh[i + 1], x - col), mix(mesh[i + width_], mesh[i + width_ + 1], x - col), y - row);
  };
  return {.warmth = sample(warmth_), .wetness = sample(wetness_)};
}

}  // namespace hexstock::stages::terrain
