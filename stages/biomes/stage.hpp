#pragma once

#include <optional>

#include "core/context.hpp"
#include "core/port.hpp"
#include "core/setting.hpp"
#include "stages/biomes/legend.hpp"
#include "world/terrain.hpp"
#include "zonal/settings.hpp"

namespace hexstock::stages::biomes {

using Settings = zonal::BiomeSettings;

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
