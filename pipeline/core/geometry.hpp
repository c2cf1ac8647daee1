#pragma once

#include <algorithm>
#include <limits>
#include <variant>
#include <vector>

namespace hexstock {

struct Point {
  double x = 0;
  double y = 0;

  friend constexpr bool operator==(Point, Point) = default;
  friend constexpr Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
  friend constexpr Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
  friend constexpr Point operator*(Point a, double scale) { return {a.x * scale, a.y * scale}; }
  void serialise(auto& io) { io(x, y); }
};

/// A bounding box, empty until something is added.
struct Box {
  double xmin = std::numeric_limits<double>::infinity();
  double ymin = std::numeric_limits<double>::infinity();
  double xmax = -std::numeric_limits<double>::infinity();
  double ymax = -std::numeric_limits<double>::infinity();

  [[nodiscard]] bool empty() const { return xmin > xmax; }
  [[nodiscard]] double width() const { return xmax - xmin; }
  [[nodiscard]] double height() const { return ymax - ymin; }
  void add(const Box& other) {
    *this = {std::min(xmin, other.xmin), std::min(ymin, other.ymin), std::max(xmax, other.xmax),
             std::max(ymax, other.ymax)};
  }
  void add(Point p) { add(Box{p.x, p.y, p.x, p.y}); }
  void serialise(auto& io) { io(xmin, ymin, xmax, ymax); }
};

using Line = std::vector<Point>;
/// Closed: the last point repeats the first.
using Ring = std::vector<Point>;
/// The outer ring, then the holes.
using Polygon = std::vector<Ring>;
using Area = std::vector<Polygon>;

using Geometry = std::variant<std::monostate, Point, Line, Area>;

}  // namespace hexstock
