#include "engine/selection.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/numbers.hpp"
#include "engine/standing.hpp"

namespace hexstock::engine {
namespace {

/// The key that a hex off the written grid would have.
std::string key_for(const Grid& grid, const std::string& id_or_label) {
  if (const auto hex = parse_label(id_or_label)) return label_of(*hex);
  const auto id = parse_integer(id_or_label);
  if (!id || grid.is_adopted() || *id < 1 || *id > INT32_MAX) return id_or_label;
  const int rows = std::max(grid.lattice().rows, 1);
  return label_of({static_cast<std::int32_t>((*id - 1) / rows), static_cast<std::int32_t>((*id - 1) % rows)});
}

void select_hex(const Survey& survey, const std::string& name, Selected& selected, Faults& faults) {
  const Grid& grid = survey.written.grid;
  const HexIndex h = grid.find(name);
  const auto pinned = survey.pins.layers.find(kHexesLayer);
  if (h != kNoHex && survey.hexes.fids[h] != kNoFid) {
    selected.hexes.insert(h);
  } else if (pinned != survey.pins.layers.end() && pinned->second.contains(key_for(grid, name))) {
    selected.deleted.insert(key_for(grid, name));
  } else {
    faults.add({}, fmt::format("there is no hex {} on the map. Give a hex's id, or its label, such as {}.",
                               in_quotes(name), grid.size() > 0 ? grid.label(grid.size() / 2) : "012-034"));
  }
}

void select_regions(const Store& store, const Survey& survey, const std::vector<std::string>& names, Selected& selected,
                    Faults& faults) {
  // A region that was renamed since the last run answers to both names.
  std::map<std::string, std::string> keys_by_name;
  const auto learn = [&](const Cell& name) {
    keys_by_name.try_emplace(to_text(name), survey.region_key(mark_of(name)));
  };
  const std::vector<Cell> of_hex = standing_cells(store, survey.hexes, kRegionColumn);
  std::ranges::for_each(of_hex, learn);
  if (const Sheet* regions = survey.find(kRegionsLayer))
    std::ranges::for_each(standing_cells(store, *regions, "name"), learn);
  keys_by_name.erase("");

  for (const std::string& name : names) {
    std::vector<std::string> known;
    bool is_found = false;
    for (const auto& [candidate, key] : keys_by_name) {
      known.push_back(candidate);
      if (!same_name(candidate, name)) continue;
      is_found = true;
      selected.regions.insert(key);
    }
    if (!is_found) faults.add({}, fmt::format("there is no region {}. {}", in_quotes(name), suggest(name, known)));
  }
  for (HexIndex h = 0; h < of_hex.size(); ++h) {
    if (!is_null(of_hex[h]) && selected.regions.contains(keys_by_name.at(to_text(of_hex[h])))) selected.hexes.insert(h);
  }
}

/// The keys of the selected hexes that are not locked.
std::set<std::string> unlocked_keys(const Survey& survey, const Selected& selected,
                                    std::vector<std::string>& warnings) {
  std::set<std::string> keys;
  std::vector<HexIndex> locked;
  for (const HexIndex h : selected.hexes) {
    if (survey.locked_hexes.contains(h)) {
      locked.push_back(h);
    } else {
      keys.insert(survey.written.grid.key(h));
    }
  }
  if (locked.empty()) return keys;
  const std::string first = survey.written.grid.label(locked.front());
  warnings.push_back(locked.size() == 1
                         ? fmt::format("{} is locked and stays as it is. Unlock it first.", first)
                         : fmt::format("{} and {} are locked and stay as they are. Unlock them first.", first,
                                       counted(std::ssize(locked) - 1, "other hex", "other hexes")));
  return keys;
}

}  // namespace

void Selected::refuse_deleted() const {
  if (deleted.empty()) return;
  throw Error(fmt::format("{} was deleted from the map. Reset it to bring it back.", *deleted.begin()));
}

Selected select(const Store& store, const Survey& survey, const Selection& selection) {
  Selected selected;
  Faults faults;
  for (const std::string& name : selection.hexes) select_hex(survey, name, selected, faults);
  if (!selection.regions.empty()) select_regions(store, survey, selection.regions, selected, faults);
  faults.throw_if_any();
  return selected;
}

std::vector<std::string> reset(Survey& survey, const Selected& selected) {
  std::vector<std::string> warnings;
  std::set<std::string> hexes = unlocked_keys(survey, selected, warnings);
  hexes.insert(selected.deleted.begin(), selected.deleted.end());
  for (auto& [layer, rows] : survey.pins.layers) {
    const Sheet* sheet = survey.find(layer);
    std::erase_if(rows, [&](const auto& row) {
      const std::string& owner = row.second.owner;
      if (sheet == nullptr || sheet->is_owned_by_hexes()) return hexes.contains(owner);
      return selected.regions.contains(owner) && !survey.locked_regions.contains(owner);
    });
  }
  std::erase_if(survey.pins.layers, [](const auto& layer) { return layer.second.empty(); });
  std::erase_if(survey.pins.rerolls, [&](const auto& hex) { return hexes.contains(hex.first); });
  survey.released.merge(hexes);
  return warnings;
}

std::vector<std::string> reroll(Survey& survey, const Selected& selected) {
  selected.refuse_deleted();
  std::vector<std::string> warnings;
  std::set<std::string> hexes = unlocked_keys(survey, selected, warnings);
  for (const std::string& key : hexes) ++survey.pins.rerolls[key];
  if (const auto pinned = survey.pins.layers.find(kHexesLayer); pinned != survey.pins.layers.end()) {
    const auto edited =
        std::ranges::count_if(hexes, [&](const std::string& key) { return pinned->second.contains(key); });
    if (edited > 0) {
      warnings.push_back(
          fmt::format("the hand edits in {} stay. Use reset to drop them.", counted(edited, "hex", "hexes")));
    }
  }
  survey.released.merge(hexes);
  return warnings;
}

}  // namespace hexstock::engine
