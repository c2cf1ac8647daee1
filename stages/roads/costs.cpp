#include "stages/roads/costs.hpp"

#include <algorithm>
#include <cmath>

#include "core/parallel.hpp"

namespace hexstock::stages::roads {
namespace {

constexpr double kDearest = 1000;

/// The cost of each of `kinds`, or 0 where the table does not say.
std::vector<double> costs_of(const CostTable& table, const auto& kinds, auto row_of) {
  std::vector<double> costs;
  costs.reserve(kinds.size());
  for (const auto& kind : kinds) {
    const std::optional<std::size_t> row = row_of(kind);
    costs.push_back(row ? table.costs[*row] : 0);
  }
  return costs;
}

PerHex<Cost> ground_costs(const CostTable& table, const Inputs& in) {
  constexpr double kOldRoad = 0.2;
  constexpr double kUnevenness = 0.4;
  std::vector<double> of_terrain;
  std::vector<double> of_biome;
  if (in.terrain)
    of_terrain = costs_of(table, in.terrain->kinds, [&](const auto& kind) { return table.index.find(kind); });
  if (in.biomes)
    of_biome = costs_of(table, in.biomes->legend, [&](const auto& biome) { return table.index.find(biome.name); });
  const Dice dice = in.dice->with("ground");
  return parallel_map(in.grid->size(), [&](HexIndex h) {
    if (in.water && (*in.water)[h] != Water::none) return kBarred;
    double cost = 0;
    if (in.terrain && in.terrain->at(h) != nullptr) cost = of_terrain[in.terrain->kind[h]];
    if (in.biomes && in.biomes->at(h) != nullptr) cost = std::max(cost, of_biome[in.biomes->of_hex[h]]);
    if (cost == 0) cost = 1;
    if (in.features && !in.features->empty() && (*in.features)[h].has(HexFeature::road)) cost *= kOldRoad;
    // Without this, equal ways would all lean to one side.
    return static_cast<Cost>(kPlain *
                             (cost + (std::min(cost, 1.0) * kUnevenness * (dice.at(in.grid->hex(h)).unit() - 0.5))));
  });
}

}  // namespace

CostTable read_costs(const File& file, Context& context) {
  Faults faults;
  const Table table(context.files->table(file), {GroundIndex::column(), {.name = "cost", .required = true}}, faults);
  CostTable costs{GroundIndex(table)};
  for (const TableRow& row : table.rows()) costs.costs.push_back(row.number("cost", 0.1, kDearest).value_or(1));
  faults.throw_if_any();
  context.warn(table.warning_about(table.other_columns()));
  return costs;
}

Costs::Costs(const Settings& settings, const CostTable& table, const Inputs& in, const std::vector<HexIndex>& towns)
    : in_(&in),
      per_metre_(kPlain / std::max(settings.climb.metres, 1.0)),
      per_river_size_(kPlain * settings.crossing),
      ground_(ground_costs(table, in)) {
  // A road would sooner go through a settlement than past it.
  for (const HexIndex h : towns) {
    if (is_land(h)) ground_[h] /= 3;
  }
}

Cost Costs::to_build(HexIndex from, HexIndex to) const {
  if (!is_land(from) || !is_land(to)) return kBarred;
  // Half of a crossing is paid on the way into the river's hex, and half on the way out.
  double cost = (ground_[from] + ground_[to] + (per_river_size_ * (in_->river_at(from) + in_->river_at(to)))) / 2;
  if (in_->terrain) {
    const float rise = std::abs(in_->terrain->elevation[from] - in_->terrain->elevation[to]);
    if (!std::isnan(rise)) cost += std::min(rise * per_metre_, kPlain * kDearest);
  }
  return 1 + static_cast<Cost>(cost);
}

}  // namespace hexstock::stages::roads
