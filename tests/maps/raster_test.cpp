#include <numbers>
#include <set>

#include "core/dice.hpp"
#include "desk.hpp"
#include "zonal/heights.hpp"
#include "zonal/majority.hpp"

namespace hexstock::test {
namespace {

struct Place {
  const char* name;
  const char* grid_crs;
  Point middle;
  const char* raster_crs;
  Box extent;
};

void PrintTo(const Place& place, std::ostream* out) { *out << place.name; }

class AwkwardPlace : public Desk, public testing::WithParamInterface<Place> {
 protected:
  static constexpr int kWidth = 720;
  static constexpr int kHeight = 24;

  static double code_at(int x, int y, int /*band*/) { return Dice().at({x, y}).below(200); }

  /// The other way round from the program: each pixel's centre is projected onto the grid.
  [[nodiscard]] PerHex<std::multiset<double>> centres_in(const Grid& grid) const {
    OGRSpatialReference from(crs(GetParam().raster_crs).wkt.c_str());
    OGRSpatialReference to(grid.crs().wkt.c_str());
    for (auto* system : {&from, &to}) system->SetAxisMappingStrategy(OAMS_TRADITIONAL_GIS_ORDER);
    const std::unique_ptr<OGRCoordinateTransformation> way(OGRCreateCoordinateTransformation(&from, &to));
    const Box& box = GetParam().extent;
    PerHex<std::multiset<double>> codes(grid.size());
    for (int i = 0; i < kWidth * kHeight; ++i) {
      const int row = i / kWidth;
      Point p{box.xmin + (box.width() * ((i % kWidth) + 0.5) / kWidth),
              box.ymax - (box.height() * (row + 0.5) / kHeight)};
      const HexIndex h = way->Transform(1, &p.x, &p.y) != 0 ? grid.index_of(grid.lattice().hex_at(p)) : kNoHex;
      if (h != kNoHex) codes[h].insert(code_at(i % kWidth, row, 0));
    }
    return codes;
  }
};

constexpr double kHalfEquator = 20037508.342789244;
constexpr const char* kFiji = "+proj=laea +lat_0=-17 +lon_0=180 +datum=WGS84";

INSTANTIATE_TEST_SUITE_P(
    Rasters, AwkwardPlace,
    testing::Values(
        Place{"SouthPole", "EPSG:3031", {21e3, -13e3}, "EPSG:4326", {-180, -90, 180, -82}},
        Place{"NorthPole", "EPSG:3413", {-40e3, 9e3}, "EPSG:4326", {0, 82, 360, 90}},
        Place{"PoleOnASide", "EPSG:3031", {0, 100e3}, "EPSG:4326", {-180, -90, 180, -82}},
        Place{"PoleOnACorner", "EPSG:3031", {200e3 / std::numbers::sqrt3, 0}, "EPSG:4326", {-180.1, -90, 179.9, -82}},
        Place{"Meridian", kFiji, {11e3, 7e3}, "EPSG:4326", {-180, -23, 180, -11}},
        Place{"RasterAcrossMeridian", kFiji, {11e3, 7e3}, "EPSG:4326", {120, -23, 240, -11}},
        Place{"EdgeOfMercator", kFiji, {11e3, 7e3}, "EPSG:3857", {-kHalfEquator, -2.7e6, kHalfEquator, -1.2e6}},
        Place{"OtherAxisOrder", "EPSG:32633", {5e5, 5.5e6}, "EPSG:3035", {0, 2.2e6, 9e6, 3.7e6}}),
    testing::PrintToStringParamName());

TEST_P(AwkwardPlace, GivesEachHexThePixelsWhoseCentresProjectIntoIt) {
  const Place& place = GetParam();
  const Grid grid = grid_about(place.middle, 200e3, 5, crs(place.grid_crs));
  const auto raster = maps.raster(save("a.tif", {kWidth, kHeight, code_at, place.extent, place.raster_crs}), grid,
                                  Pictures::as_numbers);
  PerHex<std::multiset<double>> found(grid.size());
  zonal::count_values(grid, *raster, zonal::Rule::centres, [&](HexIndex h, std::span<const zonal::Count> counts) {
    for (const auto [value, pixels] : counts) {
      for (int n = 0; n < pixels; ++n) found[h].insert(value);
    }
  });
  const auto expected = centres_in(grid);
  const zonal::Heights heights = zonal::heights(grid, *raster);
  for (HexIndex h = 0; h < grid.size(); ++h) {
    std::vector<double> strays;
    std::ranges::set_symmetric_difference(found[h], expected[h], std::back_inserter(strays));
    ASSERT_GT(expected[h].size(), 4) << grid.label(h);
    EXPECT_LE(strays.size(), 1 + (expected[h].size() / 100)) << grid.label(h);
    EXPECT_NEAR(heights.mean[h], 100, 55) << grid.label(h);
  }
}

class RasterFile : public Desk {
 protected:
  std::vector<double> row_of(const MapFile& saved, Pictures pictures = Pictures::as_numbers) const {
    const auto raster = maps.raster(saved, plain_grid(2, 2), pictures);
    std::vector<double> values(raster->info().width);
    raster->reader()->read({0, 0, raster->info().width, 1}, values.data());
    return values;
  }
  static double ramp(int x, int /*y*/, int band) { return x + (16 * band); }
};

TEST_F(RasterFile, IsScaledAndHasGapsWhereNodataIsDeclaredOrAbsurd) {
  const std::array values{2.0, -9999.9, -3.4e38, double{NAN}};
  const MapFile saved = save("a.tif", {.width = 4,
                                       .height = 1,
                                       .value = [&](int x, int, int) { return values[x]; },
                                       .type = GDT_Float32,
                                       .finish =
                                           [](GDALDataset& made) {
                                             made.GetRasterBand(1)->SetNoDataValue(-9999.9);
                                             made.GetRasterBand(1)->SetScale(10);
                                             made.GetRasterBand(1)->SetOffset(1);
                                           }});
  EXPECT_THAT(row_of(saved), ElementsAre(21, testing::IsNan(), testing::IsNan(), testing::IsNan()));
}

TEST_F(RasterFile, GivesColoursWithGapsWhereItIsTransparentOrElseOneBand) {
  const auto faded = [](int x, int y, int band) { return band < 3 ? ramp(x, y, band) : 255 * x; };
  MapFile saved = save("a.png", {.width = 2, .height = 1, .value = faded, .bands = 4});
  EXPECT_THAT(row_of(saved, Pictures::as_colours), ElementsAre(testing::IsNan(), 0x011121));
  saved.part = "2";
  EXPECT_THAT(row_of(saved, Pictures::as_colours), ElementsAre(testing::IsNan(), 0x11));
  saved.part = "5";
  EXPECT_THAT(error_of([&] { row_of(saved); }), HasSubstr("from 1 to 4"));
}

TEST_F(RasterFile, WithOneTransparentColourKeepsAllOthers) {
  const auto white_and_magenta = [](int x, int, int band) { return x == 1 && band == 1 ? 0 : 255; };
  const auto hide_magenta = [](GDALDataset& made) { made.SetMetadataItem("NODATA_VALUES", "255 0 255"); };
  const MapFile saved =
      save("a.png", {.width = 2, .height = 1, .value = white_and_magenta, .bands = 3, .finish = hide_magenta});
  EXPECT_THAT(row_of(saved, Pictures::as_colours), ElementsAre(0xFFFFFF, testing::IsNan()));
}

TEST_F(RasterFile, InTilesGivesEachReaderTheSamePixels) {
  const auto raster =
      maps.raster(save("a.tif", {.width = 40, .height = 20, .value = ramp, .options = {"TILED=YES", "BLOCKXSIZE=16"}}),
                  plain_grid(2, 2), Pictures::as_numbers);
  for (const auto& reader : std::array{raster->reader(), raster->reader()}) {
    std::array<double, 2> values{};
    reader->read({15, 3, 17, 4}, values.data());
    EXPECT_THAT(values, ElementsAre(15, 16));
  }
}

TEST_F(RasterFile, ThatCannotBeUsedIsNamedWithTheCause) {
  const auto fault = [&](const MapFile& saved) { return error_of([&] { row_of(saved); }); };
  EXPECT_THAT(fault(save("earth.tif", {2, 2, ramp, {0, 0, 1, 1}, "EPSG:4326"})), HasSubstr("no place on Earth"));
  EXPECT_THAT(fault(save("a.json", {Drawn{{rectangle(0, 0, 1, 1)}}})), HasSubstr("takes a raster"));
  folder.write("notes.tif", "not a map");
  EXPECT_THAT(fault(file("notes.tif")), HasSubstr("\"notes.tif\" cannot be read"));
  save("whole.tif", {4000, 1, ramp});
  folder.write("cut.tif", folder.read("whole.tif").substr(0, 2000));
  EXPECT_THAT(fault(file("cut.tif")), AllOf(HasSubstr("cut.tif"), HasSubstr("cut short")));
}

}  // namespace
}  // namespace hexstock::test
