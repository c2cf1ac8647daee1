#include "stages/terrain/noise.hpp"

#include <array>
#include <cmath>

namespace hexstock::stages::terrain {
namespace {

double slope(std::uint64_t corner, double dx, double dy) {
  constexpr double kLong = 1.85;
  constexpr double kShort = 0.77;
  static constexpr std::array<double, 10> kWave{kLong,   kShort, -kShort, -kLong, -kLong,
                                                -kShort, kShort, kLong,   kLong,  kShort};
  const std::uint64_t way = ((corner ^ (corner >> 31U)) * 0x94D049BB133111EBU) >> 61U;
  return (kWave[way] * dx) + (kWave[way + 2] * dy);
}

double fade(double t) { return t * t * t * ((t * ((t * 6) - 15)) + 10); }

std::int64_t round_down(double value) {
  const auto whole = static_cast<std::int64_t>(value);
  return value < static_cast<double>(whole) ? whole - 1 : whole;
}

double octave(std::uint64_t seed, Point p) {
  constexpr std::uint64_t kEast = 0x9E3779B97F4A7C15U;
  constexpr std::uint64_t kNorth = 0xBF58476D1CE4E5B9U;
  const std::int64_t x = round_down(p.x);
  const std::int64_t y = round_down(p.y);
  const double dx = p.x - static_cast<double>(x);
  const double dy = p.y - static_cast<double>(y);
  const std::uint64_t corner = seed + (x * kEast) + (y * kNorth);
  const double across = fade(dx);
  return mix(mix(slope(corner, dx, dy), slope(corner + kEast, dx - 1, dy), across),
             mix(slope(corner + kNorth, dx, dy - 1), slope(corner + kEast + kNorth, dx - 1, dy - 1), across), fade(dy));
}

}  // namespace

Noise::Noise(Dice dice, double longest, double shortest, double gain)
    : seed_(dice.bits()), frequency_(1 / longest), gain_(gain) {
  while ((longest /= 2) >= shortest) ++octaves_;
}

double Noise::sum(Point p, auto shape) const {
  p = p * frequency_;
  double total = 0;
  double strength = 1;
  for (int n = 0; n < octaves_; ++n) {
    // Each octave is turned and shifted, so that none lines up with another or with the hexes.
    p = {(0.8 * p.x) - (0.6 * p.y) + 0.37, (0.6 * p.x) + (0.8 * p.y) + 0.71};
    total += strength * shape(octave(seed_ * (2 * n + 1), p));
    strength *= gain_;
    p = p * 2;
  }
  return total;
}

double Noise::at(Point p) const {
  return sum(p, [](double value) { return value; });
}

double Noise::ridges(Point p) const {
  constexpr double kMean = 0.4;
  return std::clamp(0.5 + (0.7 * sum(p, [](double value) { return kMean - std::abs(value); })), 0.0, 1.0);
}

}  // namespace hexstock::stages::terrain
