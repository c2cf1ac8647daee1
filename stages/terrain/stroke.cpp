#include "stages/terrain/stroke.hpp"

#include <cmath>

#include "stages/terrain/noise.hpp"

namespace hexstock::stages::terrain {
namespace {

constexpr int kStepsEachWay = 5;

Point unit(Point p) { return p * (1 / std::sqrt(dot(p, p))); }

}  // namespace

Point any_heading(Dice dice) {
  for (;; dice = dice.with("again")) {
    const Point p{dice.with("x").unit() - 0.5, dice.with("y").unit() - 0.5};
    if (dot(p, p) > 0.01 && dot(p, p) < 0.25) return unit(p);
  }
}

Point turned(Point heading, double angle) { return unit(heading + (Point{-heading.y, heading.x} * angle)); }

Stroke::Stroke(Dice dice, Point middle, Point heading, double length, double half_width)
    : spine_((2 * kStepsEachWay) + 1, middle), half_width_(half_width) {
  const double bow = 0.3 * (dice.with("bow").unit() - 0.5);
  for (const int way : {-1, 1}) {
    Point ahead = heading;
    for (int step = 1; step <= kStepsEachWay; ++step) {
      const int at = kStepsEachWay + (way * step);
      ahead = turned(ahead, (way * bow) + (0.5 * (dice.with(at).unit() - 0.5)));
      spine_[at] = spine_[at - way] + (ahead * (way * length / (2 * kStepsEachWay)));
    }
  }
  for (int at = 0; at <= 2 * kStepsEachWay; ++at) {
    const double out = std::abs(at - kStepsEachWay) / double{kStepsEachWay};
    strength_.push_back((1 - (0.6 * out * out * out)) * mix(0.75, 1, dice.with("strength").with(at).unit()));
    reach_.add(spine_[at] - Point{half_width, half_width});
    reach_.add(spine_[at] + Point{half_width, half_width});
  }
}

double Stroke::at(Point p) const {
  if (p.x < reach_.xmin || p.x > reach_.xmax || p.y < reach_.ymin || p.y > reach_.ymax) return 0;
  const Point first = spine_[1] - spine_[0];
  const double per_step = 1 / dot(first, first);
  double best = 0;
  for (std::size_t i = 0; i + 1 < spine_.size(); ++i) {
    const Point step = spine_[i + 1] - spine_[i];
    const double along = std::clamp(dot(p - spine_[i], step) * per_step, 0.0, 1.0);
    const Point off = p - spine_[i] - (step * along);
    if (dot(off, off) >= half_width_ * half_width_) continue;
    best = std::max(best, mix(strength_[i], strength_[i + 1], along) * (1 - (std::sqrt(dot(off, off)) / half_width_)));
  }
  return best;
}

double strongest(const std::vector<Stroke>& strokes, Point p) {
  double best = 0;
  for (const Stroke& stroke : strokes) best = std::max(best, stroke.at(p));
  return best;
}

}  // namespace hexstock::stages::terrain
