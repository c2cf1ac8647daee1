#pragma once

#include <span>
#include <vector>

#include "core/maps.hpp"
#include "zonal/footprint.hpp"

namespace hexstock::zonal {

/// Reads the pixels under footprints row by row, and never holds more than a few megabytes of them.
class Scanner {
 public:
  using Values = std::span<const double>;

  explicit Scanner(RasterReader& reader) : reader_(&reader) {}

  /// Reads at one stroke what the next footprints will need, unless that is too much.
  void prefetch(Window window);

  /// Calls `visit(values)` with each run of pixels whose centres lie strictly inside.
  void for_each_centre(const Footprint& footprint, auto&& visit) {
    for (const Footprint::Part& part : footprint.parts()) {
      load_edges(footprint.points(part));
      for (std::int32_t y = part.window.top; y < part.window.bottom; ++y) {
        if (y + 0.5 <= part.box.ymin) continue;
        find_crossings(y + 0.5);
        for (std::size_t i = 1; i < crossings_.size(); i += 2) {
          visit(centres_between(crossings_[i - 1], crossings_[i], part.window, y));
        }
      }
    }
  }

  /// Calls `visit(values, shares)` with rows of pixels and the share of each that is covered, which may be 0.
  void for_each_share(const Footprint& footprint, auto&& visit) {
    for (const Footprint::Part& part : footprint.parts()) {
      load_edges(footprint.points(part));
      for (std::int32_t y = part.window.top; y < part.window.bottom; ++y) {
        visit(row(part.window, y), shares_in_row(part, y));
      }
    }
  }

 private:
  struct Edge {
    Point top;
    double bottom = 0;
    double slope = 0;  ///< Pixels across for each pixel down.
    double sign = 0;

    [[nodiscard]] double x_at(double y) const { return top.x + (slope * (y - top.y)); }
  };
  struct Buffer {
    Window window;
    std::vector<double> values;
  };

  void load_edges(std::span<const Point> outline);
  void find_crossings(double y);
  Values centres_between(double from, double to, Window window, std::int32_t y);
  Values shares_in_row(const Footprint::Part& part, std::int32_t y);
  Values row(Window window, std::int32_t y);
  void fill(Buffer& buffer, Window window);

  RasterReader* reader_;
  Buffer prefetched_;
  Buffer on_demand_;
  std::vector<Edge> edges_;
  std::vector<double> crossings_;
  std::vector<double> shares_;
};

}  // namespace hexstock::zonal
