#pragma once

#include <vector>

#include "core/dice.hpp"
#include "core/geometry.hpp"

namespace hexstock::stages::terrain {

/// A curved brush stroke that thins toward both ends: the line of a range, a gulf or a chain of islands.
class Stroke {
 public:
  /// Runs for half of `length` each way from `middle`, where it points along `heading`.
  Stroke(Dice dice, Point middle, Point heading, double length, double half_width);

  /// 1 on its spine, falling to 0 at its edge.
  [[nodiscard]] double at(Point p) const;

 private:
  std::vector<Point> spine_;
  std::vector<double> strength_;
  double half_width_;
  Box reach_;
};

/// The strongest of the strokes at a point.
double strongest(const std::vector<Stroke>& strokes, Point p);

/// Of length 1, with all directions alike.
Point any_heading(Dice dice);

/// Turned to the left by about `angle` radians, and of length 1.
Point turned(Point heading, double angle);

}  // namespace hexstock::stages::terrain
