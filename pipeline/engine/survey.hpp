#pragma once

#include <map>
#include <set>
#include <string>
#include <vector>

#include "engine/sheet.hpp"

namespace hexstock::engine {

/// The file as it stands, and the user's work in it.
struct Survey {
  WrittenGrid written;  ///< An empty grid for a new world.
  Sheet hexes;
  std::vector<Sheet> layers;
  PinBook stored_pins;
  PinBook pins;  ///< With the fresh edits.
  /// Keys of hexes whose standing entries must not count as placed, because they are being reset or rerolled.
  std::set<std::string> released;

  /// Each region's key by the mark of its name, present or just replaced.
  std::map<Mark, std::string> region_keys;
  std::set<std::string> locked_regions;
  std::set<HexIndex> locked_hexes;
  /// The families and owners whose rows are frozen by an edit.
  std::set<std::pair<std::string, std::string>> frozen_families;

  [[nodiscard]] const Sheet* find(const std::string& layer) const;
  [[nodiscard]] std::string key_of(const Sheet& sheet, std::size_t row) const;
  /// With no `regions` layer, a region's name is all that there is to know it by.
  [[nodiscard]] std::string region_key(Mark name) const;
  /// Whether rows of this layer with this owner are frozen.
  [[nodiscard]] bool is_frozen(const Sheet& sheet, const std::string& owner) const;
};

/// Compares every layer with its ledger, pins the fresh edits, and finds the locks.
Survey take_survey(const Store& store, const Schema& schema);

/// Decides which rows the pins and locks keep, and reads their cells. Call it once the pins are final.
void gather_kept_rows(const Store& store, Survey& survey);

}  // namespace hexstock::engine
