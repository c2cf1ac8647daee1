#include "zonal/scanner.hpp"

#include <algorithm>
#include <cmath>

#include "core/parallel.hpp"
#include "zonal/cover.hpp"

namespace hexstock::zonal {
namespace {

constexpr std::int32_t kMostPixelsHeld = 1 << 20;

bool holds_row(Window held, Window wanted, std::int32_t y) {
  return held.left <= wanted.left && wanted.right <= held.right && held.top <= y && y < held.bottom;
}

/// Adds a stretch of outline within one row to `steps`, whose running sum is the area to the right of it in each
/// pixel. This is how font renderers find the exact coverage of a glyph.
void add_steps(std::span<double> steps, double left, double right, double height) {
  const auto width = static_cast<double>(steps.size() - 1);
  if (left >= width) return;
  if (right <= 0) {
    steps[0] += height;
    return;
  }
  const auto height_between = [&](double from, double to) {
    return left == right ? height : height * ((to - from) / (right - left));
  };
  if (left < 0) steps[0] += height_between(left, 0);
  const double end = std::min(right, width);
  double from = std::max(left, 0.0);
  auto pixel = static_cast<std::int32_t>(from);
  do {
    const double to = std::min(end, pixel + 1.0);
    const double part = height_between(from, to);
    const double uncovered = part * (((from + to) / 2) - pixel);
    steps[pixel] += part - uncovered;
    steps[++pixel] += uncovered;
    from = to;
  } while (from < end);
}

}  // namespace

void Scanner::prefetch(Window window) {
  if (!window.empty() && window.area() <= kMostPixelsHeld) fill(prefetched_, window);
}

void Scanner::fill(Buffer& buffer, Window window) {
  throw_if_stopped();
  if (std::ssize(buffer.values) < window.area()) buffer.values.resize(window.area());
  buffer.window = {};
  reader_->read(window, buffer.values.data());
  buffer.window = window;
}

Scanner::Values Scanner::row(Window window, std::int32_t y) {
  Buffer& buffer = holds_row(prefetched_.window, window, y) ? prefetched_ : on_demand_;
  if (!holds_row(buffer.window, window, y)) {
    const std::int32_t rows = std::clamp(kMostPixelsHeld / window.width(), 1, window.bottom - y);
    fill(buffer, {window.left, y, window.right, y + rows});
  }
  const Window held = buffer.window;
  return Values(buffer.values).subspan(((y - held.top) * held.width()) + (window.left - held.left), window.width());
}

void Scanner::load_edges(std::span<const Point> outline) {
  edges_.clear();
  Point from = outline.back();
  for (const Point to : outline) {
    // Both hexes beside an edge take it from its top, and so agree on every crossing.
    const bool descends = from.y < to.y;
    const Point top = descends ? from : to;
    const Point bottom = descends ? to : from;
    if (top.y < bottom.y)
      edges_.push_back({top, bottom.y, (bottom.x - top.x) / (bottom.y - top.y), descends ? 1. : -1.});
    from = to;
  }
}

void Scanner::find_crossings(double y) {
  crossings_.clear();
  for (const Edge& edge : edges_) {
    if (edge.top.y <= y && y < edge.bottom) crossings_.push_back(edge.x_at(y));
  }
  if (crossings_.size() != 2) {
    std::ranges::sort(crossings_);
  } else if (crossings_[1] < crossings_[0]) {
    std::swap(crossings_[0], crossings_[1]);
  }
}

Scanner::Values Scanner::centres_between(double from, double to, Window window, std::int32_t y) {
  const auto first = static_cast<std::int32_t>(std::clamp<double>(from + 0.5, window.left, window.right));
  const double limit = std::clamp<double>(to - 0.5, first, window.right);
  const auto whole = static_cast<std::int32_t>(limit);
  return row(window, y).subspan(first - window.left, whole + (whole < limit ? 1 : 0) - first);
}

Scanner::Values Scanner::shares_in_row(const Footprint::Part& part, std::int32_t y) {
  shares_.assign(part.window.width() + 1, 0);
  for (const Edge& edge : edges_) {
    const double top = std::max<double>(edge.top.y, y);
    const double bottom = std::min<double>(edge.bottom, y + 1);
    if (top >= bottom) continue;
    const double a = edge.x_at(top) - part.window.left;
    const double b = edge.x_at(bottom) - part.window.left;
    add_steps(shares_, std::min(a, b), std::max(a, b), edge.sign * (bottom - top));
  }
  shares_.pop_back();
  const double negligible = kNegligibleShare * std::min(1.0, part.box.width() * part.box.height());
  double sum = 0;
  for (double& share : shares_) {
    sum += share;
    share = std::abs(sum) > negligible ? std::abs(sum) : 0;
  }
  return shares_;
}

}  // namespace hexstock::zonal
