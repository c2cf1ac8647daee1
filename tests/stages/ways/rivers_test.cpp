#include <gmock/gmock.h>

#include <set>

#include "stages/ways/landscape.hpp"
#include "world/course.hpp"

namespace hexstock::test {
namespace {

TEST(Rivers, StretchesCoverEveryRiverHexAndMeetEndToEnd) {
  for (std::uint64_t seed = 1; seed <= 5; ++seed) {
    Landscape land = Landscape::island(seed, 0, seed % 2 == 0 ? Orientation::flat : Orientation::pointy);
    const std::vector<Row> rows = land.draw_rivers();
    ASSERT_GT(rows.size(), 10);
    std::set<std::pair<double, double>> vertices;
    std::set<HexIndex> drawn;
    for (const Row& row : rows) {
      const auto& line = std::get<Line>(row.geometry);
      for (std::size_t i = 0; i + 1 < line.size(); ++i) vertices.emplace(line[i].x, line[i].y);
      for (const HexIndex h : hexes_along(land.grid, line)) drawn.insert(h);
    }
    for (const Row& row : rows) {
      const Point end = std::get<Line>(row.geometry).back();
      const HexIndex to = land.hex_in(row, 2);
      const bool runs_on = land.is_land(to) && land.drained.drainage.flows_to[to] != kNoHex;
      EXPECT_TRUE(!runs_on || vertices.contains({end.x, end.y})) << "seed " << seed << ", row " << row.key;
    }
    for (HexIndex h = 0; h < land.grid.size(); ++h) {
      if (!land.is_land(h)) continue;
      EXPECT_EQ(drawn.contains(h), land.drained.drainage.river_size[h] > 0)
          << "seed " << seed << ", " << land.grid.label(h);
    }
  }
}

TEST(Rivers, EachHasItsOwnNameAndTheLargerKeepsItAtAConfluence) {
  Landscape land = Landscape::island(2);
  land.draw_rivers();
  const std::vector<std::string>& names = land.river_names.names;
  EXPECT_EQ(std::set(names.begin(), names.end()).size(), names.size());
  const Drainage& drainage = land.drained.drainage;
  for (HexIndex h = 0; h < land.grid.size(); ++h) {
    const HexIndex to = drainage.flows_to[h];
    if (land.river_names.at(h).empty() || to == kNoHex || !land.is_land(to)) continue;
    const bool is_main = land.river_names.at(h) == land.river_names.at(to);
    EXPECT_EQ(is_main, drainage.upstream(land.grid, to) == h);
    EXPECT_LE(drainage.flow[h], drainage.flow[drainage.upstream(land.grid, to)]);
  }
}

TEST(Rivers, RenamingOneStretchRenamesTheWholeRiverAndNoOther) {
  Landscape land = Landscape::island(2);
  const std::vector<Row> before = land.draw_rivers();
  const auto is_of_first = [&](const Row& row) { return row.cells[0] == before[0].cells[0]; };
  ASSERT_GT(std::ranges::count_if(before, is_of_first), 1);
  land.river_edits[before[1].key] = {.cells = {{"name", "Long Water"}}};
  const std::vector<Row> after = land.draw_rivers();
  for (std::size_t r = 0; r < before.size(); ++r) {
    EXPECT_EQ(to_text(after[r].cells[0]), is_of_first(before[r]) ? "Long Water" : to_text(before[r].cells[0]));
  }
}

TEST(Courses, ALineGivesAChainOfNeighboursHoweverFarItStrays) {
  const Grid grid = plain_grid(12, 12);
  const Point start = grid.centre(grid.index_of({1, 1}));
  const std::vector<HexIndex> hexes = hexes_along(grid, {start, grid.centre(grid.index_of({9, 7})), {1e15, start.y}});
  EXPECT_EQ(hexes.front(), grid.index_of({1, 1}));
  EXPECT_THAT(hexes, testing::Contains(grid.index_of({9, 7})));
  for (std::size_t i = 1; i < hexes.size() && hexes[i] != kNoHex; ++i)
    EXPECT_EQ(grid.distance(hexes[i - 1], hexes[i]), 1);
}

}  // namespace
}  // namespace hexstock::test
