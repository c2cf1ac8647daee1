#pragma once

#include "stocking/roamers.hpp"

namespace hexstock::stages::encounters {

using Settings = stocking::EncounterSettings;

inline constexpr const char* kLayer = "encounters";
inline constexpr const char* kDistrictLayer = "district_encounters";

struct Inputs {
  Scene scene;
  In<stocking::Bestiary> bestiary;
  Maybe<stocking::Catalogue> hexfill;
  Maybe<ClearedSites> cleared;
  In<Dice> dice;
  In<RowPins> edits;
  In<RowPins> district_edits;

  void fields(Reads& f, const Settings&) {
    scene.fields(f);
    f(key::bestiary, bestiary);
    f(key::catalogue, hexfill);
    f(key::cleared, cleared);
    f(key::dice, dice);
    f(EditsOf{kLayer}, edits);
    f(EditsOf{kDistrictLayer}, district_edits);
  }
  [[nodiscard]] stocking::Land land() const { return {scene.biomes.get(), scene.regions.get()}; }
};

/// One row of a region's or a district's table.
struct Encounter {
  std::string key;  ///< Within its table.
  double weight = 0;
  /// The one that adds most weight. It has no entry in a row that only the user's edit keeps.
  stocking::Source source;
  bool is_edited = false;
  int faces = 0;
};

}  // namespace hexstock::stages::encounters
