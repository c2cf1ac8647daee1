#pragma once

#include <algorithm>
#include <limits>
#include <memory>
#include <optional>
#include <span>

#include "core/maps.hpp"

namespace hexstock::zonal {

/// A view of pixels in memory, row by row from the north-west, that fill `extent` on the map.
template <class Pixel>
class MemoryRaster : public Raster {
 public:
  MemoryRaster(std::span<const Pixel> pixels, std::int32_t width, Box extent, std::optional<Pixel> nodata = {})
      : info_{.width = width, .height = static_cast<std::int32_t>(std::ssize(pixels) / width)},
        pixels_(pixels),
        extent_(extent),
        nodata_(nodata) {}

  [[nodiscard]] const Info& info() const override { return info_; }
  [[nodiscard]] std::unique_ptr<RasterReader> reader() const override { return std::make_unique<Reader>(*this); }

 private:
  class Reader final : public RasterReader {
   public:
    explicit Reader(const MemoryRaster& raster) : raster_(&raster) {}

    void read(Window window, double* values) override {
      const auto value_of = [nodata = raster_->nodata_](Pixel pixel) {
        return pixel == nodata ? std::numeric_limits<double>::quiet_NaN() : static_cast<double>(pixel);
      };
      for (std::int64_t y = window.top; y < window.bottom; ++y) {
        const auto row = raster_->pixels_.subspan((y * raster_->info_.width) + window.left, window.width());
        values = std::ranges::transform(row, values, value_of).out;
      }
    }

    void to_pixels(std::span<Point> points) override {
      const Box& extent = raster_->extent_;
      const Point scale{raster_->info_.width / extent.width(), raster_->info_.height / extent.height()};
      for (Point& point : points) point = {(point.x - extent.xmin) * scale.x, (extent.ymax - point.y) * scale.y};
    }

   private:
    const MemoryRaster* raster_;
  };

  Info info_;
  std::span<const Pixel> pixels_;
  Box extent_;
  std::optional<Pixel> nodata_;
};

}  // namespace hexstock::zonal
