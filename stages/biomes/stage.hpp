#pragma once

#include <optional>

#include "core/context.hpp"
#include "core/port.hpp"
#include "core/setting.hpp"
#include "stages/biomes/legend.hpp"
#include "world/terrain.hpp"
#include "zonal/majority.hpp"

namespace hexstock::stages::biomes {

struct Settings {
  std::optional<MapFile> raster;
  std::optional<MapFile> polygons;
  std::optional<Name> field;
  std::optional<File> legend;
  zonal::Rule rule = zonal::Rule::centres;

  [[nodiscard]] bool is_mapped() const { return raster || polygons; }
  void fields(Fields& f) {
    f("raster", raster, "Biome codes in any CRS, or a picture painted in the legend's colours");
    f("polygons", polygons, "Polygons, in place of a raster. With neither, the terrain stage gives the biomes");
    f("field", field, "The column of `polygons` that holds each one's biome, as a code or a name");
    f("legend", legend, "A table of code, name, colour and water. Without one, a biome's name is its code");
    f("rule", rule, "Which pixels count: those whose centres lie in the hex, as in QGIS, or each by its area in it",
      one_of({"centres", "area"}));
  }
};

struct Inputs {
  In<Grid> grid;
  Maybe<NaturalBiomes> natural;
  Maybe<PerHex<Water>> water;
  In<HexPins> code_pins;
  In<HexPins> name_pins;
  In<HexPins> water_pins;

  void fields(Reads& f, const Settings& settings) {
    f(key::grid, grid);
    if (!settings.is_mapped()) {
      f(key::natural_biomes, natural);
      f(key::water, water);
    }
    f(PinsOf{"biome_majority"}, code_pins);
    f(PinsOf{"biome"}, name_pins);
    f(PinsOf{"water"}, water_pins);
  }
};

struct Outputs {
  Biomes biomes;
  PerHex<Water> water;
  PerHex<Code> codes;  ///< As on the map, where several may stand for one biome.

  void fields(Writes& f) {
    f(key::biomes, biomes);
    f(key::water, water);
  }
};

Outputs run(const Settings& settings, const Inputs& in, Context& context);
Outputs carry(const Settings& settings, const Inputs& in, Context& context);

}  // namespace hexstock::stages::biomes
