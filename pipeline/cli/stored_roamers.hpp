#pragma once

#include "cli/json_cell.hpp"
#include "cli/project.hpp"
#include "stocking/roamers.hpp"

namespace hexstock::cli {

inline stocking::EncounterSettings encounter_settings(const Project& project) {
  stocking::EncounterSettings settings;
  project.read_section("encounters", describe(settings));
  return settings;
}

inline nlohmann::ordered_json as_json(const Grid& grid, const Meeting& met) {
  using Json = nlohmann::ordered_json;
  return {{"text", met.text},
          {"entry", json_of_cell(text_cell(met.entry))},
          {"creature", json_of_cell(text_cell(met.creature))},
          {"stats", json_of_cell(text_cell(met.stats))},
          {"hex_id", met.lair == kNoHex ? Json() : Json(grid.id(met.lair))}};
}

/// What roams a world, as the last run left it.
struct StoredRoamers {
  StoredRoamers(const Project& project, const StoredWorld& world)
      : scene(Scene::of(world)),
        bestiary(world.value(key::bestiary).value_or(stocking::Bestiary{})),
        roamers(encounter_settings(project), Narrator(scene), bestiary,
                world.value(key::cleared).value_or(ClearedSites{})) {}
  StoredRoamers(const StoredRoamers&) = delete;
  StoredRoamers& operator=(const StoredRoamers&) = delete;

  Scene scene;
  stocking::Bestiary bestiary;
  stocking::Roamers roamers;
};

}  // namespace hexstock::cli
