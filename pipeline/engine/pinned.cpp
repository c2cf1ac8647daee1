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

void pin_hex(const Layer& hexes, const KeptRow& kept, HexIndex h, Pinned& pinned) {
  // What follows an edit must not be held back by a given.
  for (const Column& column : hexes.columns) {
    const auto is_pinned = [&](const std::string& name) { return kept.pinned.contains(name); };
    if (std::ranges::any_of(column.holds, is_pinned)) pinned.hexes[column.name].erase(h);
    if (!is_pinned(column.name)) continue;
    for (const std::string& follower : column.releases) pinned.hexes[follower].erase(h);
  }
  for (std::size_t c = 0; c < kept.cells.size(); ++c) {
    const Column& column = hexes.columns[c];
    if (kept.pinned.contains(column.name) || (kept.frozen && !is_identity(column.name) && !is_users(column))) {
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
  pin_givens(hexes, givens, pinned);
  for (const auto& [row, kept] : survey.hexes.kept) {
    if (const HexIndex h = same_hex(survey.written.grid, row, grid); h != kNoHex) pin_hex(hexes, kept, h, pinned);
  }
  for (const Sheet& sheet : survey.layers) pinned.layers[sheet.layer.name] = pin_rows(survey, sheet, grid);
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
