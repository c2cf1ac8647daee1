#pragma once

#include "stocking/catalogue.hpp"
#include "text/scene.hpp"

namespace hexstock::stages::encounters {

using Settings = stocking::EncounterSettings;

inline constexpr const char* kLayer = "encounters";

struct Inputs {
  Scene scene;
  In<Dice> dice;
  In<RowPins> edits;

  void fields(Reads& f, const Settings&) {
    scene.fields(f);
    f(key::dice, dice);
    f(EditsOf{kLayer}, edits);
  }
  [[nodiscard]] stocking::Land land() const { return {scene.biomes.get(), scene.regions.get()}; }
};

/// One row of a region's table.
struct Encounter {
  std::string key;  ///< Within the region.
  double weight = 0;
  /// Null for a row that only the user's edit keeps.
  const Entry* entry = nullptr;
  const Prompt* wanderer = nullptr;  ///< The prompt of a bestiary row.
  /// The source that adds most weight, or a hex where the wanderer is at home.
  HexIndex hex = kNoHex;
  Slot slot = Slot::landmark;
  bool is_edited = false;
  int faces = 0;
};

}  // namespace hexstock::stages::encounters
