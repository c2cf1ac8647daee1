#pragma once

#include "core/stage.hpp"
#include "text/prompts.hpp"
#include "world/drainage.hpp"
#include "world/regions.hpp"
#include "world/sites.hpp"
#include "world/water.hpp"

namespace hexstock::stages::rivers {

using Settings = RiverSettings;

struct Inputs {
  In<Grid> grid;
  In<Dice> dice;
  In<Prompts> prompts;
  In<Drainage> drainage;
  In<PerHex<Water>> water;
  Maybe<Regions> regions;
  In<RowPins> edits;

  void fields(Reads& f, const Settings& /*settings*/) {
    f(key::grid, grid);
    f(key::dice, dice);
    f(key::prompts, prompts);
    f(key::drainage, drainage);
    f(key::water, water);
    f(key::regions, regions);
    f(EditsOf{"rivers"}, edits);
  }
  [[nodiscard]] const Region* region_at(HexIndex h) const { return regions ? regions->at(h) : nullptr; }
  [[nodiscard]] bool is_land(HexIndex h) const { return h != kNoHex && (*water)[h] == Water::none; }
};

struct Outputs {
  HexNames names;
  /// The hexes of each river from its source down, those of lakes included, in the order of `names.names`.
  std::vector<std::vector<HexIndex>> rivers;

  void fields(Writes& f) { f(key::river_names, names); }
};

Outputs run(const Settings& settings, const Inputs& in, Context& context);
/// One row for each stretch between sources, confluences, borders and shores.
Publication publish(const Inputs& in, const Outputs& out);

}  // namespace hexstock::stages::rivers
