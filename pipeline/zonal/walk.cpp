#include "zonal/walk.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <mutex>
#include <numbers>
#include <utility>

#include "core/parallel.hpp"
#include "zonal/cover.hpp"

namespace hexstock::zonal {
namespace {

/// A tile of hexes is read as one window, which at this width stays in the processor's cache.
constexpr double kPixelsAcrossTile = 360;
constexpr double kMostHexesAcrossTile = 32;
/// Tiles go down the raster in bands of this many pixels, since a PNG or a striped TIFF decodes whole rows.
constexpr double kPixelsInBand = 32e6;

using Tile = std::vector<HexIndex>;

std::vector<Tile> tiles_of(const Grid& grid, std::int32_t side) {
  std::vector<Tile> tiles;
  std::vector<Tile> abreast((grid.lattice().rows / side) + 1);
  for (HexIndex h = 0; h < grid.size(); ++h) {
    abreast[grid.hex(h).row / side].push_back(h);
    if (h + 1 < grid.size() && grid.hex(h + 1).col / side == grid.hex(h).col / side) continue;
    for (Tile& tile : abreast) {
      if (!tile.empty()) tiles.push_back(std::exchange(tile, {}));
    }
  }
  return tiles;
}

std::map<double, std::vector<Tile>> in_bands(std::vector<Tile> tiles, const Grid& grid, const Raster::Info& raster,
                                             RasterReader& reader) {
  std::vector<Point> places(tiles.size());
  std::ranges::transform(tiles, places.begin(), [&](const Tile& tile) { return grid.centre(tile.front()); });
  reader.to_pixels(places);
  std::map<double, std::vector<Tile>> bands;
  for (std::size_t t = 0; t < tiles.size(); ++t) {
    const double row = std::isnan(places[t].y) ? 0 : std::clamp<double>(places[t].y, 0, raster.height);
    bands[std::floor(row * raster.width / kPixelsInBand)].push_back(std::move(tiles[t]));
  }
  return bands;
}

/// What one thread needs. It is kept from tile to tile, with the blocks that its reader has decoded.
class Walker {
 public:
  Walker(const Grid& grid, const Raster& raster, std::unique_ptr<RasterReader> reader, Visitor visit)
      : grid_(&grid),
        raster_(&raster.info()),
        reader_(std::move(reader)),
        visit_(std::move(visit)),
        footprint_(raster.info()),
        scanner_(*reader_) {}

  void visit(const Tile& tile, std::int32_t side) {
    project_corners(tile, side);
    Box box;
    for (const Point point : points_) box.add(point);
    scanner_.prefetch(window_over({box.xmin - 1, box.ymin - 1, box.xmax + 1, box.ymax + 1}, *raster_));
    for (std::size_t i = 0; i < tile.size(); ++i) {
      Corners in_raster;
      for (int k = 0; k < kSides; ++k) in_raster[k] = points_[corners_[(i * kSides) + k]];
      footprint_.trace(grid_->lattice().corners(grid_->hex(tile[i])), in_raster, *reader_);
      visit_(tile[i], footprint_, scanner_);
    }
  }

 private:
  /// Projecting is the main cost on a coarse raster, so a corner that three hexes share is projected once.
  void project_corners(const Tile& tile, std::int32_t side) {
    // Every corner is corner 0 or 1 of just one hex: this one, or its neighbour on this side.
    constexpr std::array<std::pair<int, int>, kSides> kOwners{{{-1, 0}, {-1, 1}, {2, 0}, {3, 1}, {3, 0}, {4, 1}}};
    const Lattice& lattice = grid_->lattice();
    const Hex first = grid_->hex(tile.front());
    const Hex origin{(first.col / side * side) - 1, (first.row / side * side) - 1};
    std::vector<std::int32_t> known(2 * (side + 2) * (side + 2), -1);
    points_.clear();
    corners_.clear();
    for (const HexIndex h : tile) {
      const Corners on_map = lattice.corners(grid_->hex(h));
      for (int k = 0; k < kSides; ++k) {
        const auto [across, corner] = kOwners[k];
        const Hex owner = across < 0 ? grid_->hex(h) : lattice.neighbour(grid_->hex(h), across);
        std::int32_t& place = known[(2 * (((owner.col - origin.col) * (side + 2)) + owner.row - origin.row)) + corner];
        if (place < 0) {
          place = static_cast<std::int32_t>(points_.size());
          points_.push_back(on_map[k]);
        }
        corners_.push_back(place);
      }
    }
    reader_->to_pixels(points_);
  }

  const Grid* grid_;
  const Raster::Info* raster_;
  std::unique_ptr<RasterReader> reader_;
  Visitor visit_;
  Footprint footprint_;
  Scanner scanner_;
  std::vector<Point> points_;
  std::vector<std::int32_t> corners_;
};

}  // namespace

double pixels_across_hex(const Grid& grid, RasterReader& reader) {
  constexpr HexIndex kSamples = 31;
  std::vector<double> areas;
  for (HexIndex h = 0; h < grid.size(); h += (grid.size() / kSamples) + 1) {
    Corners corners = grid.lattice().corners(grid.hex(h));
    reader.to_pixels(corners);
    if (const double area = std::abs(signed_area(corners)); std::isfinite(area)) areas.push_back(area);
  }
  std::ranges::sort(areas);
  return areas.empty() ? 0 : std::sqrt(areas[areas.size() / 2] * 2 / std::numbers::sqrt3);
}

void walk(const Grid& grid, const Raster& raster, const std::function<Visitor()>& make_visitor) {
  std::unique_ptr<RasterReader> reader = raster.reader();
  const double fitting = kPixelsAcrossTile / std::max(1.0, pixels_across_hex(grid, *reader));
  const auto side = static_cast<std::int32_t>(std::clamp(fitting, 1.0, kMostHexesAcrossTile));
  const auto bands = in_bands(tiles_of(grid, side), grid, raster.info(), *reader);

  std::mutex mutex;
  std::vector<std::unique_ptr<Walker>> idle;
  idle.push_back(std::make_unique<Walker>(grid, raster, std::move(reader), make_visitor()));
  const auto take_walker = [&] {
    const std::scoped_lock lock(mutex);
    if (idle.empty()) return std::make_unique<Walker>(grid, raster, raster.reader(), make_visitor());
    std::unique_ptr<Walker> walker = std::move(idle.back());
    idle.pop_back();
    return walker;
  };
  for (const auto& band : bands) {
    parallel_ranges(band.second.size(), 1, [&](std::size_t begin, std::size_t end) {
      std::unique_ptr<Walker> walker = take_walker();
      for (std::size_t t = begin; t < end; ++t) walker->visit(band.second[t], side);
      const std::scoped_lock lock(mutex);
      idle.push_back(std::move(walker));
    });
  }
}

}  // namespace hexstock::zonal
