#pragma once

#include <cstdint>
#include <map>
#include <unordered_map>
#include <vector>

#include "stocking/catalogue.hpp"

namespace hexstock::stocking {

/// An entry that a slot can take, with its weight times its share of the biome.
struct Fit {
  EntryId entry = kNoEntry;
  /// Above 0 even for an entry of weight 0, which never runs in a race but may be owed a minimum.
  double weight = 0;
};

using PoolId = std::uint32_t;

/// Groups slots by the entries that fit them: by category and biome, and by region where some entry names it.
class Pools {
 public:
  /// All three must outlive it.
  Pools(const Catalogue& catalogue, const Slots& slots, Land land);

  /// The pool of a slot with this category in this hex.
  PoolId of(CategoryId category, HexIndex h);
  /// For each pool so far, in the catalogue's order.
  [[nodiscard]] const std::vector<std::vector<Fit>>& fits() const { return fits_; }
  /// For each of the pool's fits, its chance to win a race in which none is at its maximum.
  [[nodiscard]] std::vector<double> odds(PoolId pool) const;

 private:
  const std::vector<Fit>& fits_in_any_region(CategoryId category, BiomeId biome);

  const Catalogue* catalogue_;
  Land land_;
  std::vector<std::vector<EntryId>> of_category_;
  std::vector<bool> is_named_;
  std::map<std::pair<CategoryId, BiomeId>, std::vector<Fit>> in_any_region_;
  std::unordered_map<std::uint64_t, PoolId> ids_;
  std::vector<std::vector<Fit>> fits_;
};

}  // namespace hexstock::stocking
