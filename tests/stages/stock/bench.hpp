#pragma once

#include <gmock/gmock.h>

#include <map>
#include <string>
#include <vector>

#include "core/stage.hpp"
#include "support/fixtures.hpp"
#include "text/scene.hpp"
#include "world/features.hpp"

namespace hexstock::test {

using testing::AllOf;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

using Record = std::map<std::string, Cell>;

/// What the stocking stages made.
struct Stocked {
  std::map<std::string, std::vector<std::string>> hexes;  ///< By column. NULL is "".
  std::map<std::string, std::map<std::string, Record>> layers;
  std::vector<std::string> warnings;
  std::map<std::string, double> figures;

  /// The hexes with this value in the column of either slot: "" for the category, or "_entry".
  [[nodiscard]] std::vector<HexIndex> holding(const std::string& value, const std::string& suffix = "_entry") const;
  [[nodiscard]] std::vector<HexIndex> differences(const Stocked& other) const;
};

/// Runs the stocking stages in memory, on 40 by 30 hexes. From the north, in bands of five rows, the biomes are sea,
/// forest, forest, desert, swamp and forest. Westmark has the columns up to 19, and Eastmark the rest.
class Bench : public testing::Test {
 protected:
  static constexpr BiomeId kSea = 0;
  static constexpr BiomeId kForest = 1;
  static constexpr BiomeId kDesert = 2;
  static constexpr BiomeId kSwamp = 3;

  Bench();

  /// Throws the faults of the first stage that has any.
  [[nodiscard]] Stocked run(const std::string& config) const;
  [[nodiscard]] std::string faults_of(const std::string& config) const {
    return error_of([&] { std::ignore = run(config); });
  }
  [[nodiscard]] HexIndex at(int col, int row) const { return grid.index_of({col, row}); }
  /// Pins the hex and its dungeons as they are.
  void lock(const Stocked& world, HexIndex h);

  TempFolder folder;
  std::uint64_t seed = 1;
  Grid grid = plain_grid(40, 30);
  Biomes biomes;
  Regions regions;
  PerHex<Water> water;
  Terrain terrain;
  PerHex<HexFeatures> features;
  std::vector<FixedEntry> fixed;
  Rerolls rerolls;
  std::map<std::string, HexPins> pins;
  std::map<std::string, RowPins> edits;
  Stocked standing;
};

}  // namespace hexstock::test
