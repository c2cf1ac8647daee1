#include <gmock/gmock.h>

#include <algorithm>
#include <filesystem>

#include "core/names.hpp"
#include "end_to_end/world.hpp"

namespace hexstock::test {
namespace {

// These three hold for every stage, since the templates between them turn on all.
class EachTemplate : public testing::TestWithParam<const char*> {
 protected:
  void SetUp() override {
    if (std::string_view(GetParam()) == "continent") {
      world.replace("world.yaml", "columns: 360", "columns: 90");
      world.replace("world.yaml", "rows: 260", "rows: 66");
      world.replace("world.yaml", "count: 256", "count: 16");
    }
    world.run({"--threads", "1"});
  }

  World world{World::Template{GetParam()}};
};

TEST_P(EachTemplate, GivesOneWorldAtAnyThreadCountAndForAnyOrderOfRows) {
  for (const char* table : {"tables/hexfill.csv", "tables/bestiary.csv", "tables/legend.csv", "tables/slots.csv"}) {
    if (!std::filesystem::exists(world.path(table))) continue;
    std::vector<std::string> lines = split(world.read(table), '\n');
    std::reverse(lines.begin() + 1, lines.end());
    world.write(table, join(lines, "\n"));
  }
  world.run({"--threads", "5", "--output", world.path("other.gpkg")});
  EXPECT_EQ(differences(world.content(), world.content("other.gpkg")), "");
}

TEST_P(EachTemplate, RerunsFromStoredResultsAsFromNothing) {
  for (const nlohmann::json summary = world.run(); const auto& stage : summary["stages"]) {
    const nlohmann::json rerun = world.run({"--only", stage["name"], "--force", "--dry-run"});
    EXPECT_EQ(rerun["layers"], nlohmann::json::object()) << stage["name"];
  }
  world.run({"--seed", "2"});
  world.run({"--seed", "2", "--output", world.path("clean.gpkg")});
  EXPECT_EQ(differences(world.content(), world.content("clean.gpkg")), "");
}

TEST_P(EachTemplate, WritesAValidGeoPackageWithTrueIndexesAndAStyleForEachMap) {
  const Exit validation =
      Process({"/usr/bin/python3", "-m", "osgeo_utils.samples.validate_gpkg", world.output()}).wait();
  EXPECT_EQ(validation.status, 0) << validation.out << validation.err;
  EXPECT_EQ(world.value("SELECT table_name FROM gpkg_contents ORDER BY rowid"), "hexes");
  for (const Record& row : world.rows("SELECT table_name FROM gpkg_geometry_columns")) {
    const std::string& layer = row.at("table_name");
    EXPECT_EQ(world.value("SELECT rtreecheck('rtree_" + layer + "_geom')"), "ok");
    EXPECT_EQ(world.value("SELECT count(*) FROM rtree_" + layer + "_geom"),
              world.value("SELECT count(geom) FROM " + layer));
    EXPECT_EQ(world.value("SELECT count(*) FROM layer_styles WHERE useAsDefault AND f_table_name = '" + layer + "'"),
              "1")
        << layer;
  }
}

INSTANTIATE_TEST_SUITE_P(Templates, EachTemplate, testing::Values("continent", "sandbox", "small", "mosaic"),
                         [](const auto& test) { return std::string(test.param); });

}  // namespace
}  // namespace hexstock::test
