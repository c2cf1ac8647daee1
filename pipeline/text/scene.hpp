#pragma once

#include <memory>
#include <vector>

#include "core/port.hpp"
#include "core/stored_world.hpp"
#include "text/prompts.hpp"
#include "world/biomes.hpp"
#include "world/layer_facts.hpp"
#include "world/politics.hpp"
#include "world/regions.hpp"
#include "world/sites.hpp"
#include "world/stock.hpp"
#include "world/terrain.hpp"

namespace hexstock {

/// All that the text of a hex can draw on. A stage holds one in its Inputs, and calls `scene.fields(f)`.
/// A test sets the members that it needs: `Scene{.grid = &grid, .prompts = &prompts, .stock = &stock}`.
struct Scene {
  In<Grid> grid;
  In<Prompts> prompts;
  Maybe<Dice> text_dice;
  Maybe<Rerolls> rerolls;
  Maybe<Terrain> terrain;
  Maybe<Biomes> biomes;
  Maybe<Regions> regions;
  Maybe<LayerFacts> layer_facts;
  Maybe<Slots> slots;
  Maybe<Stock> stock;
  Maybe<PinnedTitles> titles;
  Maybe<std::vector<Dungeon>> dungeons;
  Maybe<OwnColumns> handmade_columns;
  Maybe<std::vector<Settlement>> settlements;
  Maybe<SettlementSizes> settlement_sizes;
  Maybe<HexNames> river_names;
  Maybe<HexNames> landform_names;
  Maybe<HexNames> moods;
  Maybe<HexNames> species;
  Maybe<Districts> districts;
  Maybe<Realms> realms;
  Maybe<Factions> factions;
  Maybe<Cast> cast;
  /// Owns the values of a scene that was read from a file.
  std::vector<std::shared_ptr<const void>> kept;

  void fields(Reads& f);
  [[nodiscard]] std::vector<const void*> addresses() const;
  /// From the user's own columns of the layers.
  [[nodiscard]] OwnFacts own_facts(HexIndex h, Slot slot) const {
    return layer_facts ? layer_facts->at(h, slot, region_at(regions.get(), h)) : OwnFacts();
  }
  /// Null when nobody holds the slot.
  [[nodiscard]] const Holding* holding_at(HexIndex h, Slot slot) const {
    return factions ? factions->holding_at({h, slot}) : nullptr;
  }
  /// The same, but null too for a secret that the slot's text must keep from the players.
  [[nodiscard]] const Holding* told_holding_at(HexIndex h, Slot slot) const {
    const Holding* holding = holding_at(h, slot);
    return holding != nullptr && holding->is_secret && slot == Slot::landmark ? nullptr : holding;
  }
  /// As the last run left it, for commands.
  static Scene of(const StoredWorld& world);
};

}  // namespace hexstock
