#include "core/lattice.hpp"

#include <cmath>
#include <numbers>

namespace hexstock {
namespace {

// Every centre and corner lies on whole steps east and south of the origin: half a radius along the axis
// through the corners, half the size along the other. One formula for all makes shared corners equal.
struct Steps {
  std::int64_t east;
  std::int64_t south;
};

Steps centre_steps(const Lattice& lattice, Hex hex) {
  const std::int64_t col = hex.col;
  const std::int64_t row = hex.row;
  if (lattice.is_flat()) return {2 + (3 * col), 1 + (2 * row) + (col & 1)};
  return {1 + (2 * col) + (row & 1), 2 + (3 * row)};
}

Point step_of(const Lattice& lattice) {
  const double along = lattice.radius() / 2;
  const double across = lattice.size / 2;
  return lattice.is_flat() ? Point{along, across} : Point{across, along};
}

Point point_at(Point origin, Point step, Steps steps) {
  return {origin.x + (step.x * static_cast<double>(steps.east)),
          origin.y - (step.y * static_cast<double>(steps.south))};
}

Axial nearest_axial(double q, double r) {
  constexpr double kFarOutside = 1e9;
  q = std::clamp(q, -kFarOutside, kFarOutside);
  r = std::clamp(r, -kFarOutside, kFarOutside);
  double whole_q = std::floor(q + 0.5);
  double whole_r = std::floor(r + 0.5);
  const double rest_q = q - whole_q;
  const double rest_r = r - whole_r;
  if (std::abs(rest_q) >= std::abs(rest_r)) {
    whole_q += std::floor(rest_q + (rest_r / 2) + 0.5);
  } else {
    whole_r += std::floor(rest_r + (rest_q / 2) + 0.5);
  }
  return {static_cast<std::int32_t>(whole_q), static_cast<std::int32_t>(whole_r)};
}

}  // namespace

double Lattice::radius() const { return size / std::numbers::sqrt3; }

std::string_view Lattice::direction(Hex from, Hex to) const {
  constexpr double kTangentOfHalfAPoint = std::numbers::sqrt2 - 1;
  const Point way = centre(to) - centre(from);
  if (std::abs(way.x) <= kTangentOfHalfAPoint * std::abs(way.y)) return way.y >= 0 ? "north" : "south";
  if (std::abs(way.y) <= kTangentOfHalfAPoint * std::abs(way.x)) return way.x > 0 ? "east" : "west";
  if (way.y > 0) return way.x > 0 ? "north-east" : "north-west";
  return way.x > 0 ? "south-east" : "south-west";
}

Point Lattice::centre(Hex hex) const { return point_at(origin, step_of(*this), centre_steps(*this, hex)); }

std::array<Point, kSides> Lattice::corners(Hex hex) const {
  constexpr std::array<Steps, kSides> kFlat{{{-1, -1}, {1, -1}, {2, 0}, {1, 1}, {-1, 1}, {-2, 0}}};
  constexpr std::array<Steps, kSides> kPointy{{{0, -2}, {1, -1}, {1, 1}, {0, 2}, {-1, 1}, {-1, -1}}};
  const Steps middle = centre_steps(*this, hex);
  const Point step = step_of(*this);
  std::array<Point, kSides> points;
  for (int k = 0; k < kSides; ++k) {
    const Steps offset = is_flat() ? kFlat[k] : kPointy[k];
    points[k] = point_at(origin, step, {middle.east + offset.east, middle.south + offset.south});
  }
  return points;
}

Hex Lattice::hex_at(Point point) const {
  const Point step = step_of(*this);
  const double east = (point.x - origin.x) / step.x;
  const double south = (origin.y - point.y) / step.y;
  const double line = ((is_flat() ? east : south) - 2) / 3;
  const double place = ((is_flat() ? south : east) - 1 - line) / 2;
  return hex_of(is_flat() ? nearest_axial(line, place) : nearest_axial(place, line));
}

Box Lattice::bounds() const {
  const std::int64_t cols = columns;
  const std::int64_t lines = rows;
  const Steps far = is_flat() ? Steps{(3 * cols) + 1, (2 * lines) + (cols > 1 ? 1 : 0)}
                              : Steps{(2 * cols) + (lines > 1 ? 1 : 0), (3 * lines) + 1};
  Box box;
  box.add(origin);
  box.add(point_at(origin, step_of(*this), far));
  return box;
}

}  // namespace hexstock
