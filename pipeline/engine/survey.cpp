#include "engine/survey.hpp"

#include <algorithm>

namespace hexstock::engine {
namespace {

/// The columns that a fresh edit pins in a row, on top of those pinned before.
void pin_fresh_edit(const Layer& layer, const std::set<std::string>& edited, std::set<std::string>& pinned) {
  if (edited.contains(kDeleted)) pinned.clear();
  for (const Column& column : layer.columns) {
    if (edited.contains(column.name)) pinned.insert(column.holds.begin(), column.holds.end());
  }
  for (const Column& column : layer.columns) {
    if (!edited.contains(column.name)) continue;
    for (const std::string& follower : column.releases) pinned.erase(follower);
  }
  pinned.insert(edited.begin(), edited.end());
}

void pin_fresh_edits(Survey& survey, const Sheet& sheet) {
  auto& rows = survey.pins.layers[sheet.layer.name];
  for (auto& [key, pins] : rows) {
    std::erase_if(pins.columns, [&](const std::string& column) { return sheet.missing.contains(column); });
  }
  // Dropping a whole layer asks for it anew.
  if (sheet.has_ledger && !sheet.is_in_file) rows.clear();
  for (const auto& [row, edited] : sheet.fresh_edits) {
    const std::string key = survey.key_of(sheet, row);
    PinBook::Pins& pins = rows[key];
    pins.owner = sheet.is_hexes() ? key : sheet.ledger.owners[row];
    pin_fresh_edit(sheet.layer, edited, pins.columns);
  }
  std::erase_if(rows, [](const auto& row) { return row.second.columns.empty(); });
  if (rows.empty()) survey.pins.layers.erase(sheet.layer.name);
}

void name_regions(Survey& survey, const Sheet& regions) {
  for (const auto& [row, former] : regions.former_names) survey.region_keys.emplace(former, regions.ledger.keys[row]);
  for (std::size_t row = 0; row < regions.fids.size(); ++row) {
    survey.region_keys.emplace(regions.ledger.mark("name", row), regions.ledger.keys[row]);
  }
  for (const std::size_t row : regions.ticked) survey.locked_regions.insert(regions.ledger.keys[row]);
}

/// A locked region locks its hexes, and a region whose hexes are all locked is a locked region.
void find_locks(Survey& survey) {
  const Sheet& hexes = survey.hexes;
  survey.locked_hexes.insert(hexes.ticked.begin(), hexes.ticked.end());
  if (survey.locked_hexes.empty() && survey.locked_regions.empty()) return;
  std::map<Mark, std::vector<HexIndex>> members;
  for (HexIndex h = 0; h < hexes.fids.size(); ++h) {
    if (hexes.fids[h] != kNoFid) members[hexes.ledger.mark(kRegionColumn, h)].push_back(h);
  }
  members.erase(kNullMark);
  for (const auto& [name, region] : members) {
    // A lone locked hex that a new seed has left behind in its old region asks for no more than it did.
    const bool is_all_locked = (region.size() > 1 || !survey.region_keys.contains(name)) &&
                               std::ranges::all_of(region, [&](HexIndex h) { return hexes.ticked.contains(h); });
    if (is_all_locked) survey.locked_regions.insert(survey.region_key(name));
    if (survey.locked_regions.contains(survey.region_key(name)))
      survey.locked_hexes.insert(region.begin(), region.end());
  }
}

const std::string& family_of(const Layer& layer) { return layer.family.empty() ? layer.name : layer.family; }

void freeze_families(Survey& survey, const Sheet& sheet) {
  const auto pinned = survey.pins.layers.find(sheet.layer.name);
  if (pinned == survey.pins.layers.end()) return;
  const auto is_kin = [&](const Sheet& other) { return family_of(other.layer) == family_of(sheet.layer); };
  const bool spans_layers = std::ranges::count_if(survey.layers, is_kin) > 1;
  for (const auto& [key, pins] : pinned->second) {
    const auto freezes = [&pins = pins](const Column& column) {
      return column.freezes_family && pins.columns.contains(column.name);
    };
    if (std::ranges::any_of(sheet.layer.columns, freezes) || (spans_layers && pins.columns.contains(kDeleted))) {
      survey.frozen_families.emplace(family_of(sheet.layer), pins.owner);
    }
  }
}

void keep_rows(Survey& survey, Sheet& sheet) {
  static const std::map<std::string, PinBook::Pins> none;
  const auto layer = survey.pins.layers.find(sheet.layer.name);
  const auto& pinned = layer == survey.pins.layers.end() ? none : layer->second;
  for (std::size_t row = 0; row < sheet.fids.size(); ++row) {
    if (sheet.fids[row] == kNoFid) continue;
    if (const auto pins = pinned.find(sheet.ledger.keys[row]); pins != pinned.end()) {
      sheet.kept[row].pinned.insert(pins->second.columns.begin(), pins->second.columns.end());
    }
    const HexIndex home = sheet.kept.contains(row) && !sheet.layer.holds_at_hex.empty()
                              ? survey.written.grid.find(sheet.ledger.owners[row])
                              : kNoHex;
    if (home != kNoHex && survey.hexes.fids[home] != kNoFid) {
      survey.hexes.kept[home].pinned.insert(sheet.layer.holds_at_hex.begin(), sheet.layer.holds_at_hex.end());
    }
    if (survey.is_frozen(sheet, sheet.ledger.owners[row])) sheet.kept[row].frozen = true;
  }
}

void keep_hexes(Survey& survey) {
  Sheet& hexes = survey.hexes;
  for (const HexIndex h : survey.locked_hexes) hexes.kept[h].frozen = true;
  const auto pinned = survey.pins.layers.find(kHexesLayer);
  if (pinned == survey.pins.layers.end()) return;
  for (const auto& [key, pins] : pinned->second) {
    const HexIndex h = survey.written.grid.find(key);
    if (h != kNoHex && hexes.fids[h] != kNoFid) hexes.kept[h].pinned.insert(pins.columns.begin(), pins.columns.end());
  }
}

/// Pinned cells that name a freshly renamed region take its new name.
void follow_renames(Sheet& sheet, const std::map<Mark, Cell>& new_names) {
  const auto rename_in = [&](KeptRow& row) {
    for (std::size_t c = 0; c < row.cells.size(); ++c) {
      const auto renamed = new_names.find(mark_of(row.cells[c]));
      if (sheet.layer.columns[c].type == ColumnType::region_name && renamed != new_names.end()) {
        row.cells[c] = renamed->second;
        row.followed.insert(c);
      }
    }
  };
  for (auto& [row, kept] : sheet.kept) rename_in(kept);
  std::ranges::for_each(sheet.added, rename_in);
}

std::map<Mark, Cell> new_region_names(const Survey& survey) {
  std::map<Mark, Cell> names;
  const Sheet* regions = survey.find(kRegionsLayer);
  if (regions == nullptr) return names;
  for (const auto& [row, former] : regions->former_names) {
    const auto kept = regions->kept.find(row);
    if (kept == regions->kept.end() || former == kNullMark) continue;
    const Cell& name = kept->second.cells[position_of(regions->layer, "name").value()];
    if (!is_null(name)) names.emplace(former, name);
  }
  return names;
}

}  // namespace

const Sheet* Survey::find(const std::string& layer) const {
  if (layer == kHexesLayer) return &hexes;
  const auto found = std::ranges::find_if(layers, [&](const Sheet& sheet) { return sheet.layer.name == layer; });
  return found == layers.end() ? nullptr : &*found;
}

std::string Survey::key_of(const Sheet& sheet, std::size_t row) const {
  return sheet.is_hexes() ? written.grid.key(row) : sheet.ledger.keys[row];
}

std::string Survey::region_key(Mark name) const {
  const auto found = region_keys.find(name);
  return found != region_keys.end() ? found->second : '#' + std::to_string(name);
}

bool Survey::is_frozen(const Sheet& sheet, const std::string& owner) const {
  if (owner.empty()) return false;
  if (!frozen_families.empty() && frozen_families.contains({family_of(sheet.layer), owner})) return true;
  if (locked_hexes.empty() && locked_regions.empty()) return false;
  return sheet.is_owned_by_hexes() ? locked_hexes.contains(written.grid.find(owner)) : locked_regions.contains(owner);
}

Survey take_survey(const Store& store, const Schema& schema) {
  Survey survey{.written = load_written_grid(store).value_or(WrittenGrid{}), .stored_pins = store.pins()};
  survey.pins = survey.stored_pins;
  survey.hexes = compare_with_ledger(store, schema.hexes, survey.written.grid);
  pin_fresh_edits(survey, survey.hexes);
  for (const Layer& layer : schema.layers) {
    const Sheet& sheet = survey.layers.emplace_back(compare_with_ledger(store, layer, survey.written.grid));
    pin_fresh_edits(survey, sheet);
    if (layer.name == kRegionsLayer) name_regions(survey, sheet);
  }
  find_locks(survey);
  return survey;
}

void gather_kept_rows(const Store& store, Survey& survey) {
  for (const Sheet& sheet : survey.layers) freeze_families(survey, sheet);
  for (Sheet& sheet : survey.layers) {
    keep_rows(survey, sheet);
    fetch_kept_rows(store, sheet);
  }
  keep_hexes(survey);
  fetch_kept_rows(store, survey.hexes);
  const std::map<Mark, Cell> new_names = new_region_names(survey);
  if (new_names.empty()) return;
  follow_renames(survey.hexes, new_names);
  for (Sheet& sheet : survey.layers) follow_renames(sheet, new_names);
}

}  // namespace hexstock::engine
