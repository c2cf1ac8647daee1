#include "stages/terrain/presets.hpp"

#include <fmt/core.h>

#include "stages/terrain/feature_names.hpp"

namespace hexstock::stages::terrain {
namespace {

std::string advice(const Name& terrain, const Rulebook& book) {
  std::vector<std::string> names;
  for (const Kind& kind : book.kinds) {
    if (names.empty() || names.back() != kind.name) names.push_back(kind.name);
  }
  return suggest(terrain.text, names);
}

/// For transitions, a new terrain borrows the row of the one most like it.
bool borrow_row(Rulebook& book, const Kind& kind) {
  auto like = std::ranges::find(book.kinds, kind.biome, &Kind::biome);
  if (like == book.kinds.end()) like = std::ranges::find(book.kinds, kind.ground, &Kind::ground);
  if (like == book.kinds.end()) return false;
  book.tables.push_back(book.tables[like - book.kinds.begin()]);
  return true;
}

TerrainId find_kind(const Preset& preset, Method method, Rulebook& book, Faults& faults) {
  const std::string& name = preset.terrain.text;
  const std::optional<Code> code = preset.code ? parse_code(preset.code->text) : std::nullopt;
  if (preset.code && !code) {
    faults.add(preset.code->where,
               fmt::format("the code {} is unknown. {}", in_quotes(preset.code->text), kCodeAdvice));
    return kNoTerrain;
  }
  const auto fits = [&](const Kind& kind) { return same_name(kind.name, name) && (!code || code == kind.code); };
  if (const auto known = std::ranges::find_if(book.kinds, fits); known != book.kinds.end()) {
    return static_cast<TerrainId>(known - book.kinds.begin());
  }
  const Kind kind = kind_named(name, code);
  if (book.kinds.size() >= kMostKinds) {
    throw Error(preset.terrain.where, fmt::format("there are over {} terrains. Use fewer.", kMostKinds));
  }
  if ((!code && !is_known_terrain(name)) || (method == Method::transitions && !borrow_row(book, kind))) {
    faults.add(preset.terrain.where,
               fmt::format("the table has no terrain {}. {} A new terrain needs a `code` that the table has.",
                           in_quotes(name), advice(preset.terrain, book)));
    return kNoTerrain;
  }
  book.kinds.push_back(kind);
  return static_cast<TerrainId>(book.kinds.size() - 1);
}

std::optional<HexFeatures> find_features(const Preset& preset, Faults& faults) {
  if (preset.features.empty()) return std::nullopt;
  HexFeatures all;
  for (const Name& name : preset.features) {
    if (const std::optional<HexFeatures> one = parse_features(name.text)) {
      all.bits |= one->bits;
    } else {
      faults.add(name.where, fmt::format("there is no feature {}. {}", in_quotes(name.text),
                                         suggest(name.text, {kFeatureNames.begin(), kFeatureNames.end()})));
    }
  }
  return all;
}

}  // namespace

void Stamp::for_each_hex(const Grid& grid, Dice dice, const std::function<void(HexIndex)>& visit) const {
  const Lattice& lattice = grid.lattice();
  const auto [west, east] = std::minmax(from.col, to.col);
  const auto [north, south] = std::minmax(from.row, to.row);
  dice = dice.at(from);
  for (int col = std::max(0, west - radius); col <= std::min(lattice.columns - 1, east + radius); ++col) {
    for (int row = std::max(0, north - radius); row <= std::min(lattice.rows - 1, south + radius); ++row) {
      const Hex hex{col, row};
      const Hex nearest{std::clamp(col, west, east), std::clamp(row, north, south)};
      const HexIndex h = grid.index_of(hex);
      if (h != kNoHex && lattice.distance(hex, nearest) <= radius && dice.at(hex).chance(share)) visit(h);
    }
  }
}

Hex find_hex(const Grid& grid, const Name& hex, Faults& faults) {
  if (const HexIndex h = grid.find(hex.text); h != kNoHex) return grid.hex(h);
  const Lattice& lattice = grid.lattice();
  if (const std::optional<Hex> place = parse_label(trim(hex.text)); place && lattice.contains(*place)) return *place;
  faults.add(hex.where, fmt::format("the map has no hex {}. Use an id, or a label from 000-000 to {}.",
                                    in_quotes(hex.text), label_of({lattice.columns - 1, lattice.rows - 1})));
  return {};
}

std::vector<Stamp> read_presets(const Settings& settings, const Grid& grid, Rulebook& book, Faults& faults) {
  std::vector<Stamp> stamps;
  for (const Preset& preset : settings.preset) {
    if (preset.scale == Scale::parent && !settings.parent_size) {
      faults.add(preset.hex.where, "this preset is for parent hexes, and there are none. Set `parent_size: 36 mi`.");
    }
    const Hex from = find_hex(grid, preset.hex, faults);
    stamps.push_back({.from = from,
                      .to = preset.to ? find_hex(grid, *preset.to, faults) : from,
                      .radius = preset.radius,
                      .share = preset.share.share,
                      .scale = preset.scale,
                      .kind = find_kind(preset, settings.chosen_method(), book, faults),
                      .features = find_features(preset, faults)});
  }
  return stamps;
}

}  // namespace hexstock::stages::terrain
