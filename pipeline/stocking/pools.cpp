#include "stocking/pools.hpp"

#include <algorithm>

namespace hexstock::stocking {

Pools::Pools(const Catalogue& catalogue, const Slots& slots, Land land)
    : catalogue_(&catalogue),
      land_(land),
      of_category_(slots.categories.size()),
      is_named_(land.has_regions() ? land.regions->list.size() : 0) {
  std::map<std::string_view, CategoryId> categories;
  for (EntryId e = 0; e < catalogue.entries.size(); ++e) {
    const auto [known, is_new] = categories.try_emplace(catalogue.entries[e].category);
    if (is_new) known->second = slots.find(known->first);
    if (known->second != kNoCategory) of_category_[known->second].push_back(e);
    for (const RegionId region : catalogue.rules[e].habitat.regions) {
      if (region < is_named_.size()) is_named_[region] = true;
    }
  }
}

const std::vector<Fit>& Pools::fits_in_any_region(CategoryId category, BiomeId biome) {
  constexpr double kLightest = 1e-15;
  const auto [known, is_new] = in_any_region_.try_emplace({category, biome});
  if (!is_new || category == kNoCategory) return known->second;
  for (const EntryId e : of_category_[category]) {
    const Rule& rule = catalogue_->rules[e];
    const double share = rule.habitat.share(biome);
    if (share > 0 && rule.max > 0)
      known->second.push_back({e, std::max(rule.weight, kLightest) * std::max(share, kLightest)});
  }
  return known->second;
}

PoolId Pools::of(CategoryId category, HexIndex h) {
  const BiomeId biome = land_.biome(h);
  const RegionId own = land_.region(h);
  const RegionId region = own != kNoRegion && is_named_[own] ? own : kNoRegion;
  const std::uint64_t kind = (std::uint64_t{category} << 48U) | (std::uint64_t{biome} << 32U) | region;
  const auto [known, is_new] = ids_.try_emplace(kind, fits_.size());
  if (is_new) {
    std::ranges::copy_if(fits_in_any_region(category, biome), std::back_inserter(fits_.emplace_back()),
                         [&](const Fit& fit) { return catalogue_->rules[fit.entry].habitat.allows(region); });
  }
  return known->second;
}

std::vector<double> Pools::odds(PoolId pool) const {
  std::vector<double> odds;
  double total = 0;
  for (const Fit& fit : fits_[pool])
    total += odds.emplace_back(catalogue_->rules[fit.entry].weight > 0 ? fit.weight : 0);
  for (double& share : odds) share = share > 0 ? share / total : 0;
  return odds;
}

}  // namespace hexstock::stocking
