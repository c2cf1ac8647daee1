#include <arpa/inet.h>
#include <fmt/core.h>
#include <sys/socket.h>
#include <unistd.h>

#include "desk.hpp"
#include "zonal/cover.hpp"

namespace hexstock::test {
namespace {

class PolygonFile : public Desk {
 protected:
  [[nodiscard]] PerHex<zonal::Label> labels_on(const Grid& grid, const MapFile& saved) const {
    const Features layer = maps.polygons(saved, Name{"n"}, grid.crs(), grid.lattice().bounds());
    std::vector<zonal::Label> labels;
    labels.reserve(layer.features.size());
    for (const Feature& feature : layer.features) labels.push_back(to_integer(feature.cells[0]).value());
    const zonal::Overlap overlap = zonal::largest_overlap(grid, layer.features, labels);
    EXPECT_FALSE(overlap.warning);
    return overlap.labels;
  }
};

TEST_F(PolygonFile, HasInvalidFeaturesRepairedAndEmptyOnesLeftOutByName) {
  const Ring bow_tie{{0, 0}, {2000, 2000}, {2000, 0}, {0, 2000}, {0, 0}};
  const Ring unclosed{{0, 0}, {1000, 0}, {0, 1000}};
  const Ring line{{0, 0}, {1000, 0}, {0, 0}};
  const Features layer = maps.polygons(save("a.json", {{{bow_tie}}, {}, {{unclosed}}, {{line}}}), {}, {}, {});
  ASSERT_EQ(layer.features.size(), 2);
  ASSERT_EQ(layer.features[0].area.size(), 2);
  for (const Polygon& wing : layer.features[0].area) EXPECT_EQ(std::abs(zonal::signed_area(wing[0])), 1e6);
  EXPECT_EQ(layer.features[1].area[0][0].size(), 4);
  EXPECT_THAT(layer.warnings, ElementsAre("a.json: repaired 1 feature with an invalid outline (feature id 0).",
                                          "a.json: left out 2 features with no area (feature id 1, 3)."));
}

TEST_F(PolygonFile, OfTheWholeEarthIsRightOnTheMeridianAndAtThePole) {
  const MapFile halves =
      save("a.json", {{{rectangle(-180, -90, 0, 90)}, R"("n": 1)"}, {{rectangle(0, -90, 180, 90)}, R"("n": 2)"}});
  const Grid fiji = grid_about({10e3, 0}, 200e3, 3, crs("+proj=laea +lat_0=-17 +lon_0=180"));
  EXPECT_THAT(labels_on(fiji, halves), ElementsAre(2, 2, 2, 1, 1, 1, 1, 1, 1));
  const Grid pole = grid_about({10e3, 0}, 200e3, 3, crs("EPSG:3031"));
  EXPECT_THAT(labels_on(pole, halves), ElementsAre(1, 1, 1, 2, 2, 2, 2, 2, 2));
}

TEST_F(PolygonFile, KeepsALongSideOnItsParallel) {
  const MapFile bands =
      save("a.json", {{{rectangle(-40, 50, 40, 70)}, R"("n": 1)"}, {{rectangle(-40, 30, 40, 50)}, R"("n": 2)"}});
  const Features layer = maps.polygons(bands, {}, crs("+proj=laea +lat_0=50 +lon_0=0"), {});
  const Grid grid = grid_about({0, 5e3}, 10e3, 1);
  EXPECT_THAT(zonal::largest_overlap(grid, layer.features, {1, 2}).labels, ElementsAre(1));
}

TEST_F(PolygonFile, NamesItsLayersAndFieldsWhenTheChoiceIsUnclearOrWrong) {
  const MapFile drawn = save("a.json", {Drawn{{rectangle(0, 0, 9, 9)}, R"("Land use": "moor")"}}, 3035);
  convert(drawn, "a.gpkg", {"-nln", "realms"});
  MapFile both = convert(drawn, "a.gpkg", {"-nln", "woods", "-update"});
  const auto read = [&](const char* field) { return maps.polygons(both, Name{field}, {}, {}).features[0].cells[0]; };
  EXPECT_THAT(error_of([&] { read("land_use"); }), HasSubstr("realms, woods. Name one, as in a.gpkg#realms"));
  both.part = "wods";
  EXPECT_THAT(error_of([&] { read("land_use"); }), HasSubstr("Did you mean \"woods\"?"));
  both.part = "WOODS";
  EXPECT_EQ(read("land_use"), Cell{"moor"});
  EXPECT_EQ(read("fid"), Cell{1});
  EXPECT_THAT(error_of([&] { read("land us"); }), HasSubstr("Did you mean \"Land use\"?"));
}

TEST_F(PolygonFile, DependsOnItsSideFilesAndAVrtOnItsSources) {
  convert(save("a.json", {Drawn{{rectangle(0, 0, 9, 9)}}}, 3035), "a.shp");
  folder.write("a.qml", "a style");
  const std::string vrt = folder.write("b.vrt", R"(<OGRVRTDataSource><OGRVRTLayer name="a">
      <SrcDataSource relativeToVRT="1">a.shp</SrcDataSource></OGRVRTLayer></OGRVRTDataSource>)");
  EXPECT_THAT(io::files_of_map(vrt),
              ElementsAre(folder.path("a.dbf"), folder.path("a.prj"), folder.path("a.shp"), folder.path("a.shx"), vrt));
  EXPECT_EQ(maps.layer(file("b.vrt")).features.size(), 1);
  const std::string png = folder.write("map.png", "pixels");
  const std::string world_file = folder.write("map.PGW", "1");
  EXPECT_THAT(io::files_of_map(png), ElementsAre(world_file, png));
}

/// A port of this machine that only notes whether anyone called.
class Doorbell {
 public:
  Doorbell() {
    auto* any = reinterpret_cast<sockaddr*>(&address_);
    socklen_t size = sizeof address_;
    EXPECT_TRUE(bind(socket_, any, size) == 0 && listen(socket_, 8) == 0 && getsockname(socket_, any, &size) == 0);
  }
  Doorbell(const Doorbell&) = delete;
  Doorbell& operator=(const Doorbell&) = delete;
  ~Doorbell() { close(socket_); }

  [[nodiscard]] std::string url() const { return fmt::format("http://127.0.0.1:{}/a.tif", ntohs(address_.sin_port)); }
  [[nodiscard]] bool has_rung() const { return accept(socket_, nullptr, nullptr) >= 0; }

 private:
  int socket_ = socket(AF_INET, SOCK_STREAM | SOCK_NONBLOCK, 0);
  sockaddr_in address_{.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
};

TEST_F(Desk, NoMapMakesTheProgramCallOut) {
  const Doorbell bell;
  const CPLConfigOptionSetter fail_soon("GDAL_HTTP_TIMEOUT", "1", false);
  const auto fault = [&](const MapFile& map) {
    return error_of([&] {
      double value = 0;
      maps.raster(map, plain_grid(1, 1), Pictures::as_numbers)->reader()->read({0, 0, 1, 1}, &value);
    });
  };
  for (const std::string prefix : {"", "/vsicurl/", "/vsicurl?url=", "/vsicurl_streaming/", "/vsizip//vsicurl/"}) {
    const std::string source = prefix + bell.url();
    EXPECT_THAT(fault({{.name = source, .path = source}}), HasSubstr("on this machine only"));
    // Under another extension, only GDAL knows it for a VRT.
    for (const std::string name : {"a.vrt", "a.xml"}) {
      folder.write(name,
                   R"(<VRTDataset rasterXSize="1" rasterYSize="1"><VRTRasterBand><SimpleSource><SourceFilename>)" +
                       source + "</SourceFilename></SimpleSource></VRTRasterBand></VRTDataset>");
      EXPECT_THAT(fault(file(name)), HasSubstr(name)) << source;
    }
  }
  folder.write("wms.xml",
               "<GDAL_WMS><Service name='TiledWMS'><ServerUrl>" + bell.url() + "</ServerUrl></Service></GDAL_WMS>");
  EXPECT_THAT(fault(file("wms.xml")), HasSubstr("cannot be read"));
  EXPECT_THAT(error_of([&] { std::ignore = crs(bell.url()); }), HasSubstr("no map projection"));
  folder.write("a.json", R"({"type":"FeatureCollection","crs":{"type":"link","properties":{"href":")" + bell.url() +
                             R"("}},"features":[]})");
  EXPECT_THAT(maps.layer(file("a.json")).features, IsEmpty());
  EXPECT_FALSE(bell.has_rung());
}

}  // namespace
}  // namespace hexstock::test
