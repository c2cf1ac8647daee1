#pragma once

#include <ogrsf_frmts.h>

#include <vector>

#include "core/maps.hpp"
#include "io/maps/dataset.hpp"

namespace hexstock::io {

/// The polygons in a geometry of any kind, flat and with closed rings. Rings that enclose nothing are left out.
Area area_of(const OGRGeometry* geometry);

enum class Shapes : std::uint8_t { polygons, lines };

/// The open layer that a setting names, or else the file's layer of such shapes. Each call throws Error.
class VectorLayer {
 public:
  explicit VectorLayer(const MapFile& file, Shapes shapes = Shapes::polygons);

  /// Null when the file names none.
  [[nodiscard]] const OGRSpatialReference* crs() const;
  [[nodiscard]] Box extent() const;
  [[nodiscard]] std::vector<int> every_column() const;
  [[nodiscard]] int column(const Name& name) const;
  [[nodiscard]] Features read(const std::vector<int>& columns) const;

 private:
  MapFile file_;
  Shapes shapes_;
  QuietGdal quiet_;
  GDALDatasetUniquePtr dataset_;
  OGRLayer* layer_;
};

}  // namespace hexstock::io
