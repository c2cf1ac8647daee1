#include "zonal/footprint.hpp"

#include <algorithm>
#include <cmath>

namespace hexstock::zonal {
namespace {

using Globe = std::optional<Raster::Globe>;

/// A hex that a projection bends by less than this share of its width keeps straight sides, as it does in QGIS.
constexpr double kSlightBend = 0.01;
/// How closely, in pixels, the sides of any other hex are followed.
constexpr double kFineness = 0.01;
constexpr int kMostHalvings = 14;

bool has_place(Point p) { return std::isfinite(p.x + p.y); }

double turns_in(Point way, Point turn) {
  return ((way.x * turn.x) + (way.y * turn.y)) / ((turn.x * turn.x) + (turn.y * turn.y));
}

/// The same spot on Earth, on the turn around it that is nearest to `anchor`.
Point beside(Point p, Point anchor, const Globe& globe) {
  const double turns = globe ? turns_in(p - anchor, globe->turn) : 0;
  return std::abs(turns) > 0.5 ? p - (globe->turn * std::round(turns)) : p;
}

Box box_around(std::span<const Point> points) {
  Box box;
  for (const Point point : points) box.add(point);
  return box;
}

/// Without a bend, opposite corners have one middle, and so have the two triangles of alternate corners.
bool is_nearly_straight(const Corners& c) {
  const Box box = box_around(c);
  const std::array bends{c[0] + c[3] - c[1] - c[4], c[0] + c[3] - c[2] - c[5], c[0] + c[2] + c[4] - c[1] - c[3] - c[5]};
  return std::ranges::all_of(bends, [&](Point bend) {
    return std::abs(bend.x) <= kSlightBend * box.width() && std::abs(bend.y) <= kSlightBend * box.height();
  });
}

struct Waypoint {
  Point on_map;
  Point in_raster;
};

/// Follows a hex's sides through a projection by halving them. A stretch that never comes straight is a tear.
struct Follower {
  RasterReader* reader;
  const Globe* globe;
  std::vector<Line> stretches{1};

  void follow(const Waypoint& from, const Waypoint& to, int halvings = 0) {
    if (!has_place(from.in_raster) && !has_place(to.in_raster)) return;
    const Point halfway = (from.on_map + to.on_map) * 0.5;
    Waypoint middle{halfway, halfway};
    reader->to_pixels({&middle.in_raster, 1});
    const Point start = from.in_raster;
    const Point sag = beside(middle.in_raster, start, *globe) - ((start + beside(to.in_raster, start, *globe)) * 0.5);
    const bool is_straight = std::abs(sag.x) + std::abs(sag.y) <= kFineness;
    if (!is_straight && halvings < kMostHalvings) {
      follow(from, middle, halvings + 1);
      follow(middle, to, halvings + 1);
      return;
    }
    if (has_place(start)) stretches.back().push_back(start);
    // On a globe, only a side through the pole jumps, and it runs along the raster's edge as it does so.
    if (is_straight || (globe->has_value() && has_place(sag))) {
      stretches.back().push_back(middle.in_raster);
    } else {
      stretches.emplace_back();
    }
  }
};

/// An outline that goes once around the Earth holds a pole, and is closed along the pole's row of pixels.
void unroll(Line& outline, const Globe& globe) {
  for (std::size_t i = 1; i < outline.size(); ++i) outline[i] = beside(outline[i], outline[i - 1], globe);
  const Point start = outline.front();
  const Point end = beside(start, outline.back(), globe);
  if (end == start) return;
  const bool is_north = turns_in(start - globe->north_pole, globe->south_pole - globe->north_pole) < 0.5;
  const Point pole = is_north ? globe->north_pole : globe->south_pole;
  const auto at_pole = [&](Point p) { return pole + (globe->turn * turns_in(p - pole, globe->turn)); };
  outline.insert(outline.end(), {end, at_pole(end), at_pole(start)});
}

}  // namespace

Window window_over(const Box& box, const Raster::Info& raster) {
  // Some rasters of the whole Earth repeat their first column at their end.
  const bool runs_east = raster.globe && raster.globe->turn.y == 0;
  const double width = std::min<double>(raster.width, runs_east ? std::abs(raster.globe->turn.x) + 0.5 : raster.width);
  const auto within = [](double v, double most) { return static_cast<std::int32_t>(std::clamp(v, 0.0, most)); };
  return {within(box.xmin, width), within(box.ymin, raster.height), within(box.xmax + 1, width),
          within(box.ymax + 1, raster.height)};
}

void Footprint::assign(std::span<const Point> outline) {
  points_.clear();
  parts_.clear();
  add_outline(outline);
}

void Footprint::trace(const Corners& on_map, Corners in_raster, RasterReader& reader) {
  for (Point& corner : in_raster) corner = beside(corner, in_raster[0], raster_->globe);
  if (std::ranges::all_of(in_raster, has_place) && is_nearly_straight(in_raster)) {
    assign(in_raster);
    return;
  }
  Follower follower{&reader, &raster_->globe};
  for (int k = 0; k < kSides; ++k) {
    const int next = (k + 1) % kSides;
    follower.follow({on_map[k], in_raster[k]}, {on_map[next], in_raster[next]});
  }
  std::vector<Line>& stretches = follower.stretches;
  if (stretches.size() > 1) {
    stretches.back().insert(stretches.back().end(), stretches.front().begin(), stretches.front().end());
    stretches.front().clear();
  }
  assign({});
  for (Line& outline : stretches) {
    if (outline.size() < 3) continue;
    unroll(outline, raster_->globe);
    add_outline(outline);
  }
}

void Footprint::add_outline(std::span<const Point> outline) {
  if (outline.empty()) return;
  const Box box = box_around(outline);
  add_part(outline, box, {});
  if (!raster_->globe) return;
  for (const double turns : {-1, 1}) add_part(outline, box, raster_->globe->turn * turns);
}

void Footprint::add_part(std::span<const Point> outline, Box box, Point shift) {
  box = {box.xmin + shift.x, box.ymin + shift.y, box.xmax + shift.x, box.ymax + shift.y};
  const Window window = window_over(box, *raster_);
  if (window.empty()) return;
  parts_.push_back({points_.size(), outline.size(), box, window});
  for (const Point point : outline) points_.push_back(point + shift);
}

}  // namespace hexstock::zonal
