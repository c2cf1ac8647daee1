#include "world/course.hpp"

#include <algorithm>
#include <cmath>
#include <optional>
#include <utility>

#include "core/dice.hpp"

namespace hexstock {
namespace {

double length_of(Point way) { return std::sqrt((way.x * way.x) + (way.y * way.y)); }

/// The part of a segment within a box (Liang and Barsky), so that a stray vertex far off the map costs nothing.
std::optional<std::pair<Point, Point>> clipped(Point from, Point to, const Box& box) {
  const Point way = to - from;
  if (!std::isfinite(length_of(way))) return std::nullopt;
  double enter = 0;
  double leave = 1;
  for (const auto& [speed, room] : {std::pair{-way.x, from.x - box.xmin}, std::pair{way.x, box.xmax - from.x},
                                    std::pair{-way.y, from.y - box.ymin}, std::pair{way.y, box.ymax - from.y}}) {
    if (speed < 0) enter = std::max(enter, room / speed);
    if (speed > 0) leave = std::min(leave, room / speed);
    if (speed == 0 && room < 0) return std::nullopt;
  }
  if (enter > leave) return std::nullopt;
  return std::pair{from + (way * enter), from + (way * leave)};
}

}  // namespace

Point side_point(const Grid& grid, HexIndex h, int side) {
  const auto corners = grid.lattice().corners(grid.hex(h));
  return (corners[side] + corners[(side + 1) % kSides]) * 0.5;
}

Point bend_point(const Grid& grid, HexIndex h, int side, int other_side) {
  constexpr double kPull = 0.25;
  constexpr double kStray = 0.22;
  const Point centre = grid.centre(h);
  const Dice dice = Dice().at(grid.hex(h));
  Point point = centre + (Point{dice.with(1).unit() - 0.5, dice.with(2).unit() - 0.5} * (kStray * grid.lattice().size));
  if (side < 0 || other_side < 0) return point;
  for (const int toward : {side, other_side}) point = point + ((side_point(grid, h, toward) - centre) * kPull);
  return point;
}

Line smooth_line(const std::vector<Point>& points) {
  constexpr int kPieces = 4;
  Line line;
  line.reserve(kPieces * points.size());
  for (std::size_t i = 1; i + 2 < points.size(); ++i) {
    const Point way = points[i + 1] - points[i];
    // Tangents are as long as their own span, so that a short span beside a long one does not loop.
    const auto tangent = [&](Point along) { return along * (length_of(way) / length_of(along)); };
    const Point out = tangent(points[i + 1] - points[i - 1]);
    const Point in = tangent(points[i + 2] - points[i]);
    for (int piece = 0; piece < kPieces; ++piece) {
      const double t = static_cast<double>(piece) / kPieces;
      line.push_back(points[i] + (way * (t * t * (3 - (2 * t)))) + (out * (t * (1 - t) * (1 - t))) -
                     (in * (t * t * (1 - t))));
    }
  }
  line.push_back(points[points.size() - 2]);
  return line;
}

std::vector<HexIndex> hexes_along(const Grid& grid, const Line& line) {
  const Lattice& lattice = grid.lattice();
  const Box bounds = lattice.bounds();
  std::vector<HexIndex> hexes;
  const auto visit = [&](HexIndex h) {
    if (!hexes.empty() && hexes.back() == h) return;
    if (!hexes.empty() && hexes.back() != kNoHex && h != kNoHex && grid.distance(hexes.back(), h) > 1) {
      hexes.push_back(kNoHex);
    }
    hexes.push_back(h);
  };
  for (std::size_t i = 1; i < line.size(); ++i) {
    const auto inside = clipped(line[i - 1], line[i], bounds);
    if (!inside) {
      visit(kNoHex);
      continue;
    }
    // Points less than a hex's side apart lie in one hex or in neighbours.
    const Point way = inside->second - inside->first;
    const int steps = 1 + static_cast<int>(2 * length_of(way) / lattice.size);
    for (int step = 0; step <= steps; ++step) {
      visit(grid.index_of(lattice.hex_at(inside->first + (way * (static_cast<double>(step) / steps)))));
    }
  }
  return hexes;
}

}  // namespace hexstock
