#pragma once

#include <array>
#include <span>
#include <vector>

#include "core/lattice.hpp"
#include "core/maps.hpp"

namespace hexstock::zonal {

using Corners = std::array<Point, kSides>;

/// The pixels of the raster that a box in pixel coordinates reaches.
Window window_over(const Box& box, const Raster::Info& raster);

/// The ground of one hex in a raster's pixel coordinates. It has several parts where the raster's edge cuts the
/// Earth open, as at the 180th meridian, and none where it lies off the raster.
class Footprint {
 public:
  struct Part {
    std::size_t first = 0;
    std::size_t count = 0;
    Box box;
    Window window;
  };

  explicit Footprint(const Raster::Info& raster) : raster_(&raster) {}

  /// Becomes the hex with these corners on the map and in the raster.
  void trace(const Corners& on_map, Corners in_raster, RasterReader& reader);
  /// Becomes this outline. Like `points`, it does not repeat its first point.
  void assign(std::span<const Point> outline);

  [[nodiscard]] const std::vector<Part>& parts() const { return parts_; }
  [[nodiscard]] std::span<const Point> points(const Part& part) const {
    return std::span(points_).subspan(part.first, part.count);
  }

 private:
  void add_outline(std::span<const Point> outline);
  void add_part(std::span<const Point> outline, Box box, Point shift);

  const Raster::Info* raster_;
  std::vector<Point> points_;
  std::vector<Part> parts_;
};

}  // namespace hexstock::zonal
