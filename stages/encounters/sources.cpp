#include "stages/encounters/sources.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <unordered_map>
#include <utility>

#include "text/narrator.hpp"

namespace hexstock::stages::encounters {
namespace {

using stocking::Source;

/// Calls `visit(hex, steps)` for each hex within `range` of the region. The way may lead off the map.
void visit_surroundings(const Grid& grid, std::span<const HexIndex> region, int range, auto visit) {
  const Lattice& lattice = grid.lattice();
  std::vector<Hex> ring;
  ring.reserve(region.size());
  Hex low = grid.hex(region.front());
  Hex high = low;
  for (const HexIndex h : region) {
    const Hex hex = ring.emplace_back(grid.hex(h));
    low = {std::min(low.col, hex.col), std::min(low.row, hex.row)};
    high = {std::max(high.col, hex.col), std::max(high.row, hex.row)};
  }
  // The search stays within these, since their rim is never open.
  low = {std::max(low.col - range, -1) - 1, std::max(low.row - range, -1) - 1};
  high = {std::min(high.col + range, lattice.columns) + 1, std::min(high.row + range, lattice.rows) + 1};
  const std::size_t rows = high.row - low.row + 1;
  std::vector<std::uint8_t> open(rows * (high.col - low.col + 1));
  const auto is_open = [&](Hex hex) -> std::uint8_t& {
    return open[(rows * (hex.col - low.col)) + (hex.row - low.row)];
  };
  for (int col = low.col + 1; col < high.col; ++col) std::fill_n(&is_open({col, low.row + 1}), rows - 2, 1);
  for (const Hex hex : ring) is_open(hex) = 0;
  std::array<std::array<Hex, kSides>, 2> offsets{};
  for (const int line : {0, 1}) {
    for (int side = 0; side < kSides; ++side) {
      const Hex near = lattice.neighbour({line, line}, side);
      offsets[line][side] = {near.col - line, near.row - line};
    }
  }
  std::vector<Hex> next;
  for (int steps = 0; !ring.empty(); ++steps) {
    for (const Hex hex : ring) {
      if (const HexIndex h = grid.index_of(hex); h != kNoHex) visit(h, steps);
      if (steps == range) continue;
      for (const Hex offset : offsets[(lattice.is_flat() ? hex.col : hex.row) & 1]) {
        const Hex near{hex.col + offset.col, hex.row + offset.row};
        if (std::exchange(is_open(near), 0) != 0) next.push_back(near);
      }
    }
    ring.swap(next);
    next.clear();
  }
}

/// For a site that sends out only the people of its holder: the holder's key. Empty for any other.
std::string patrol_key(HexIndex h, Slot slot, const stocking::Roamers& roamers) {
  if (!roamers.patrols(h, slot)) return "";
  const Scene& scene = roamers.scene();
  const Holding* holding = scene.holding_at(h, slot);
  return holding->faction != kNoFaction ? scene.factions->list[holding->faction].key : fold(holding->holder);
}

/// For each entry and each faction that roams the region, its total weight and the site that adds most to it.
std::vector<Source> lairs_of(std::span<const HexIndex> hexes, const stocking::Roamers& roamers, Dice dice) {
  if (!roamers.scene().stock) return {};
  const Grid& grid = *roamers.scene().grid;
  const Stock& stock = *roamers.scene().stock;
  struct Tally {
    double weight = 0;
    std::pair<double, std::uint64_t> most;
    Spot spot;
  };
  std::vector<Tally> tallies(stock.entries.size());
  std::map<std::string, std::size_t> patrols;
  const auto tally_of = [&](HexIndex h, Slot slot) -> Tally& {
    if (!roamers.patrols(h, slot)) return tallies[stock.entry[slot][h]];
    const auto [known, is_new] = patrols.try_emplace(patrol_key(h, slot, roamers), tallies.size());
    return is_new ? tallies.emplace_back() : tallies[known->second];
  };
  visit_surroundings(grid, hexes, roamers.longest_range(), [&](HexIndex h, int steps) {
    for (const Slot slot : kSlots) {
      if (!roamers.reaches(h, slot, steps)) continue;
      const double weight = roamers.habits_at(h, slot).weight_at(steps);
      Tally& tally = tally_of(h, slot);
      tally.weight += weight;
      if (const std::pair added(weight, dice.at(grid.hex(h)).bits()); added > tally.most) {
        tally.most = added;
        tally.spot = {h, slot};
      }
    }
  });
  std::vector<Source> lairs;
  for (const auto& [weight, most, spot] : tallies) {
    if (spot.exists()) lairs.push_back({stock.at(spot.hex, spot.slot), false, spot.hex, spot.slot, weight});
  }
  return lairs;
}

/// Weighed by the region's mix of biomes.
std::vector<Source> wanderers_of(RegionId region, std::span<const HexIndex> hexes, const stocking::Roamers& roamers,
                                 Dice dice) {
  struct Cover {
    double hexes = 0;
    std::pair<std::uint64_t, HexIndex> sample;
  };
  const stocking::Catalogue& table = roamers.bestiary().table;
  if (table.entries.empty()) return {};
  const stocking::Land land = roamers.land();
  std::map<BiomeId, Cover> mix;
  double total = 0;
  for (const HexIndex h : hexes) {
    if (!land.takes_content(h)) continue;
    Cover& cover = mix[land.biome(h)];
    cover = {cover.hexes + 1, std::max(cover.sample, {dice.at(roamers.scene().grid->hex(h)).bits(), h})};
    ++total;
  }
  std::vector<Source> wanderers;
  for (EntryId e = 0; e < table.entries.size(); ++e) {
    const stocking::Rule& rule = table.rules[e];
    if (!rule.habitat.allows(region)) continue;
    Source wanderer{.entry = &table.entries[e], .is_wanderer = true};
    double most = 0;
    for (const auto& [biome, cover] : mix) {
      const double added = rule.weight * rule.habitat.share(biome) * cover.hexes / total;
      wanderer.weight += added;
      if (added > most) std::tie(most, wanderer.hex) = std::pair(added, cover.sample.second);
    }
    if (wanderer.weight > 0) wanderers.push_back(wanderer);
  }
  return wanderers;
}

}  // namespace

std::vector<Encounter> encounters_in(RegionId region, std::span<const HexIndex> hexes, const stocking::Roamers& roamers,
                                     Dice dice) {
  if (hexes.empty()) return {};
  std::vector<Source> sources = lairs_of(hexes, roamers, dice);
  std::ranges::move(wanderers_of(region, hexes, roamers, dice), std::back_inserter(sources));
  std::vector<Encounter> rows;
  std::unordered_map<std::string, std::size_t> by_key;
  for (const Source& source : sources) {
    const bool is_creature = !source.creature().empty();
    // Edits hang on these keys, so a creature keeps the one that it has as a wanderer.
    const std::string patrol = source.is_wanderer ? "" : patrol_key(source.hex, source.slot, roamers);
    std::string key =
        is_creature ? "wanderer/" + fold(source.creature()) : "entry/" + fold(source.entry->id_for_dice());
    if (!patrol.empty()) key = "faction/" + patrol;
    const auto [known, is_new] = by_key.try_emplace(key, rows.size());
    if (is_new) rows.push_back({.key = key, .source = source});
    Encounter& row = rows[known->second];
    row.weight += source.weight;
    if (is_creature && source.weight > row.source.weight) row.source = source;
  }
  return rows;
}

}  // namespace hexstock::stages::encounters
