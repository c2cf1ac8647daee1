#include "desk.hpp"

#include <fmt/core.h>
#include <gdal_utils.h>

#include "core/names.hpp"
#include "io/maps/start_gdal.hpp"
#include "zonal/cover.hpp"

namespace hexstock::test {

double shared_area(Line ring, std::span<const Point> convex) {
  for (std::size_t k = 0; k < convex.size(); ++k) {
    const Point side = convex[(k + 1) % convex.size()] - convex[k];
    const auto depth = [&](Point p) { return (side.y * (p.x - convex[k].x)) - (side.x * (p.y - convex[k].y)); };
    Line kept;
    for (std::size_t i = 0; i < ring.size(); ++i) {
      const Point a = ring[i];
      const Point b = ring[(i + 1) % ring.size()];
      if (depth(a) >= 0) kept.push_back(a);
      if (depth(a) * depth(b) < 0) kept.push_back(a + ((b - a) * (depth(a) / (depth(a) - depth(b)))));
    }
    ring = kept;
  }
  return std::abs(zonal::signed_area(ring));
}

Ring rectangle(double xmin, double ymin, double xmax, double ymax) {
  return {{xmin, ymin}, {xmax, ymin}, {xmax, ymax}, {xmin, ymax}, {xmin, ymin}};
}

Grid grid_about(Point middle, double size, int across, Crs crs, Orientation orientation) {
  Lattice lattice{.orientation = orientation, .size = size, .columns = across, .rows = across};
  lattice.origin = middle - lattice.centre({across / 2, across / 2});
  std::vector<Hex> hexes(across * across);
  for (int i = 0; i < across * across; ++i) hexes[i] = {i / across, i % across};
  return {lattice, std::move(crs), hexes};
}

MapFile Desk::save(const std::string& name, const Picture& picture) const {
  io::start_gdal();
  const auto driver = [](const char* format) { return GetGDALDriverManager()->GetDriverByName(format); };
  const int width = picture.width;
  const int height = picture.height;
  const GDALDatasetUniquePtr made(driver("MEM")->Create("", width, height, picture.bands, picture.type, nullptr));
  std::vector<double> values(width * height * picture.bands);
  for (int i = 0; i < std::ssize(values); ++i)
    values[i] = picture.value(i % width, i / width % height, i / width / height);
  EXPECT_EQ(made->RasterIO(GF_Write, 0, 0, width, height, values.data(), width, height, GDT_Float64, picture.bands,
                           nullptr, 0, 0, 0, nullptr),
            CE_None);
  if (const Box& box = picture.extent; !box.empty()) {
    std::array<double, 6> transform{box.xmin, box.width() / width, 0, box.ymax, 0, -box.height() / height};
    made->SetGeoTransform(transform.data());
  }
  if (!picture.crs.empty()) made->SetProjection(crs(picture.crs).wkt.c_str());
  if (picture.finish) picture.finish(*made);
  std::vector<const char*> options = picture.options;
  options.push_back(nullptr);
  GDALClose(
      driver(name.ends_with(".png") ? "PNG" : "GTiff")
          ->CreateCopy(folder.path(name).c_str(), made.get(), 0, const_cast<char**>(options.data()), nullptr, nullptr));
  return file(name);
}

MapFile Desk::save(const std::string& name, const std::vector<Drawn>& features, int epsg) const {
  std::vector<std::string> written;
  for (const auto& [polygon, properties] : features) {
    std::vector<std::string> rings;
    for (const Ring& ring : polygon) {
      std::vector<std::string> points;
      for (const Point point : ring) points.push_back(fmt::format("[{},{}]", point.x, point.y));
      rings.push_back('[' + join(points, ",") + ']');
    }
    const std::string geometry = R"({"type":"Polygon","coordinates":[)" + join(rings, ",") + "]}";
    written.push_back(fmt::format(R"({{"type":"Feature","properties":{{{}}},"geometry":{}}})", properties,
                                  rings.empty() ? "null" : geometry));
  }
  const std::string system = fmt::format(R"("crs":{{"type":"name","properties":{{"name":"EPSG:{}"}}}},)", epsg);
  folder.write(name, fmt::format(R"({{"type":"FeatureCollection",{}"features":[{}]}})", epsg != 0 ? system : "",
                                 join(written, ",")));
  return file(name);
}

MapFile Desk::convert(const MapFile& from, const std::string& name, std::vector<const char*> options) const {
  io::start_gdal();
  options.push_back(nullptr);
  const CPLErrorHandlerPusher quiet(CPLQuietErrorHandler);
  GDALVectorTranslateOptions* parsed = GDALVectorTranslateOptionsNew(const_cast<char**>(options.data()), nullptr);
  GDALDatasetH source = GDALOpenEx(from.path.c_str(), GDAL_OF_VECTOR, nullptr, nullptr, nullptr);
  GDALClose(GDALVectorTranslate(folder.path(name).c_str(), nullptr, 1, &source, parsed, nullptr));
  GDALClose(source);
  GDALVectorTranslateOptionsFree(parsed);
  return file(name);
}

}  // namespace hexstock::test
