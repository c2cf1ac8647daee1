#pragma once

#include <algorithm>
#include <cstdint>

#include "core/dice.hpp"
#include "core/geometry.hpp"

namespace hexstock::stages::terrain {

/// Fractal gradient noise (Perlin, "Improving Noise", 2002), mostly within -1 to 1.
class Noise {
 public:
  /// Octaves halve in length from `longest` to no less than `shortest`. Each is `gain` times as strong as the last.
  Noise(Dice dice, double longest, double shortest, double gain = 0.5);

  [[nodiscard]] double at(Point p) const;
  /// From 0 to 1, with sharp crests where the plain noise crosses 0.
  [[nodiscard]] double ridges(Point p) const;

 private:
  double sum(Point p, auto shape) const;

  std::uint64_t seed_;
  double frequency_;
  double gain_;
  int octaves_ = 1;
};

/// Rises smoothly from 0 at `from` to 1 at `to`, which may be the lower.
inline double ramp(double value, double from, double to) {
  const double t = std::clamp((value - from) / (to - from), 0.0, 1.0);
  return t * t * (3 - (2 * t));
}

inline double mix(double a, double b, double share) { return a + ((b - a) * share); }
inline double dot(Point a, Point b) { return (a.x * b.x) + (a.y * b.y); }

}  // namespace hexstock::stages::terrain
