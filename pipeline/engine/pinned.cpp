#include "engine/pinned.hpp"

#include <algorithm>

#include "engine/hex_identity.hpp"

namespace hexstock::engine {
namespace {

void pin_givens(const Layer& hexes, const Givens& givens, Pinned& pinned) {
  const auto locks =
      std::ranges::find_if(givens.columns, [](const auto& values) { return same_name(values.column, kLocked); });
  for (const Givens::Values& values : givens.columns) {
    const auto position = position_of(hexes, values.column);
    if (!position || is_users(hexes.columns[*position])) continue;
    const Column& column = hexes.columns[*position];
    HexPins& pins = pinned.hexes[column.name];
    for (HexIndex h = 0; h < values.cells.size(); ++h) {
      const bool is_locked = locks != givens.columns.end() && is_ticked(locks->cells[h]) && !is_identity(column.name);
      if (is_locked || !is_null(values.cells[h]))
        pins.emplace_hint(pins.end(), h, conform(values.cells[h], column.type));
    }
  }
}

/// A region that an adopted grid brings has its given name for a key, and its hexes follow when it is renamed.
void rename_given_regions(const RowPins& regions, HexPins& given) {
  std::map<std::string, Cell> names;
  for (const auto& [key, edit] : regions) {
    const Cell* name = edit.find("name");
    if (name != nullptr && !is_null(*name) && to_text(*name) != key) names.emplace(fold(key), *name);
  }
  if (names.empty()) return;
  for (auto& [h, region] : given) {
    if (const auto name = names.find(fold(to_text(region))); name != names.end()) region = name->second;
  }
}

/// The columns that follow a hex's fresh edits. A lock lets them, or it would keep the old text under a new entry.
std::set<std::string> followers_of_edits(const Sheet& hexes, std::size_t row) {
  const auto edits = hexes.fresh_edits.find(row);
  if (edits == hexes.fresh_edits.end()) return {};
  const auto is_edited = [&](const std::string& name) { return edits->second.contains(name); };
  std::set<std::string> followers;
  for (const Column& column : hexes.layer.columns) {
    if (is_edited(column.name)) followers.insert(column.releases.begin(), column.releases.end());
    if (std::ranges::any_of(column.holds, is_edited)) followers.insert(column.name);
  }
  return followers;
}

void pin_hex(const Sheet& sheet, std::size_t row, HexIndex h, Pinned& pinned) {
  const Layer& hexes = sheet.layer;
  const KeptRow& kept = sheet.kept.at(row);
  const std::set<std::string> followers = followers_of_edits(sheet, row);
  const bool is_unlocked = kept.pinned.contains(kLocked) && !kept.frozen;
  // Neither an unlocked hex nor what follows an edit may be held back by a given.
  for (const Column& column : hexes.columns) {
    HexPins& given = pinned.hexes[column.name];
    if (const auto pin = given.find(h); is_unlocked && pin != given.end() && is_null(pin->second)) given.erase(pin);
    const auto is_pinned = [&](const std::string& name) { return kept.pinned.contains(name); };
    if (std::ranges::any_of(column.holds, is_pinned)) given.erase(h);
    if (!is_pinned(column.name)) continue;
    for (const std::string& follower : column.releases) pinned.hexes[follower].erase(h);
  }
  for (std::size_t c = 0; c < kept.cells.size(); ++c) {
    const Column& column = hexes.columns[c];
    const bool is_frozen =
        kept.frozen && !is_identity(column.name) && !is_users(column) && !followers.contains(column.name);
    if (is_frozen || kept.pinned.contains(column.name)) {
      HexPins& pins = pinned.hexes[column.name];
      pins.insert_or_assign(pins.end(), h, kept.cells[c]);
    }
  }
}

RowPins pin_rows(const Survey& survey, const Sheet& sheet, const Grid& grid) {
  const auto home_of = [&](const std::string& owner) { return sheet.is_owned_by_hexes() ? grid.find(owner) : kNoHex; };
  RowPins rows;
  for (const auto& [row, kept] : sheet.kept) {
    RowEdit& edit = rows[sheet.ledger.keys[row]];
    edit = {.frozen = kept.frozen, .hex = home_of(sheet.ledger.owners[row])};
    for (std::size_t c = 0; c < kept.cells.size(); ++c) {
      const std::string& column = sheet.layer.columns[c].name;
      if (kept.frozen || kept.pinned.contains(column)) edit.cells[column] = kept.cells[c];
    }
  }
  if (const auto layer = survey.pins.layers.find(sheet.layer.name); layer != survey.pins.layers.end()) {
    for (const auto& [key, pins] : layer->second) {
      if (pins.columns.contains(kDeleted)) rows[key] = {.deleted = true, .hex = home_of(pins.owner)};
    }
  }
  return rows;
}

}  // namespace

Pinned pin_to_grid(const Survey& survey, const Grid& grid, const Givens& givens) {
  Pinned pinned;
  const Layer& hexes = survey.hexes.layer;
  for (const Column& column : hexes.columns) pinned.hexes.try_emplace(column.name);
  for (const Sheet& sheet : survey.layers) pinned.layers[sheet.layer.name] = pin_rows(survey, sheet, grid);
  pin_givens(hexes, givens, pinned);
  rename_given_regions(pinned.layers[kRegionsLayer], pinned.hexes[kRegionColumn]);
  for (const auto& [row, kept] : survey.hexes.kept) {
    if (const HexIndex h = same_hex(survey.written.grid, row, grid); h != kNoHex) pin_hex(survey.hexes, row, h, pinned);
  }
  for (const auto& [key, count] : survey.pins.rerolls) {
    if (const HexIndex h = grid.find(key); h != kNoHex) pinned.rerolls.counts[h] = count;
  }
  return pinned;
}

std::vector<std::string> deleted_hexes(const Survey& survey) {
  std::vector<std::string> keys;
  if (const auto hexes = survey.pins.layers.find(kHexesLayer); hexes != survey.pins.layers.end()) {
    for (const auto& [key, pins] : hexes->second) {
      if (pins.columns.contains(kDeleted)) keys.push_back(key);
    }
  }
  return keys;
}

}  // namespace hexstock::engine
