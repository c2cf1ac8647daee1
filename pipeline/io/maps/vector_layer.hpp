#pragma once

#include <ogrsf_frmts.h>

#include <vector>

#include "core/maps.hpp"
#include "io/maps/dataset.hpp"

namespace hexstock::io {

/// The polygons in a geometry of any kind, flat and with closed rings. Rings that enclose nothing are left out.
Area area_of(const OGRGeometry* geometry);

/// The open layer that a setting names, or else the file's layer of polygons. Each call throws Error.
class VectorLayer {
 public:
  explicit VectorLayer(const MapFile& file);

  /// Null when the file names none.
  [[nodiscard]] const OGRSpatialReference* crs() const;
  [[nodiscard]] Box extent() const;
  [[nodiscard]] std::vector<int> every_column() const;
  [[nodiscard]] int column(const Name& name) const;
  [[nodiscard]] Features read(const std::vector<int>& columns) const;

 private:
  MapFile file_;
  QuietGdal quiet_;
  GDALDatasetUniquePtr dataset_;
  OGRLayer* layer_;
};

}  // namespace hexstock::io
