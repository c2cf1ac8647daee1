#pragma once

#include <gdal_priv.h>
#include <gmock/gmock.h>

#include <functional>
#include <span>

#include "core/context.hpp"
#include "io/maps/disk_maps.hpp"
#include "support/fixtures.hpp"

namespace hexstock::test {

using testing::AllOf;
using testing::Each;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

/// The slow and obvious way: cuts the ring by each side of a clockwise convex outline in turn.
double shared_area(Line ring, std::span<const Point> convex);

Ring rectangle(double xmin, double ymin, double xmax, double ymax);

/// Every hex of a lattice whose middle is `middle`.
Grid grid_about(Point middle, double size, int across, Crs crs = {}, Orientation orientation = Orientation::flat);

struct Picture {
  int width = 0;
  int height = 0;
  std::function<double(int x, int y, int band)> value;
  Box extent;  ///< Empty for no georeference.
  std::string crs;
  GDALDataType type = GDT_Byte;
  int bands = 1;
  std::function<void(GDALDataset&)> finish;
  std::vector<const char*> options;
};

/// A polygon with its properties as JSON members, such as `"id": 3`.
struct Drawn {
  Polygon rings;
  std::string properties;
};

/// A folder for real map files, and a stage's view of it.
class Desk : public testing::Test {
 protected:
  [[nodiscard]] MapFile file(const std::string& name) const { return {{.name = name, .path = folder.path(name)}}; }
  /// A PNG or a GeoTIFF, as its name says.
  MapFile save(const std::string& name, const Picture& picture) const;
  /// GeoJSON, in degrees unless an EPSG code is given.
  MapFile save(const std::string& name, const std::vector<Drawn>& features, int epsg = 0) const;
  /// Converts as ogr2ogr does.
  MapFile convert(const MapFile& from, const std::string& name, std::vector<const char*> options = {}) const;
  [[nodiscard]] Crs crs(const std::string& definition) const { return maps.crs({definition}).crs; }
  [[nodiscard]] const std::vector<std::string>& warnings() const { return context.remarks.warnings; }

  TempFolder folder;
  MemoryFiles files;
  io::DiskMaps maps;
  Context context{.files = &files, .maps = &maps};
};

}  // namespace hexstock::test
