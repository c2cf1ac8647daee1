#include "stages/slots/feature_sites.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

namespace hexstock::stages::slots {
namespace {

/// In the order of `HexFeature`. Roads and waterways are no sites.
constexpr std::array<std::string_view, kFeatureNames.size()> kUsualCategories{kSettlement, "Fort", "Ruin", kDungeon,
                                                                              "Weird",     "none", "none"};

std::string_view category_of(const SlotSettings& settings, std::size_t feature) {
  for (const auto& [name, category] : settings.features) {
    if (fold_header(name.text) == fold_header(kFeatureNames[feature])) return category;
  }
  return kUsualCategories[feature];
}

/// Whether a lake or a biome has put water over terrain whose features were rolled for land.
bool is_flooded(stocking::Surface surface, HexIndex h) {
  const TerrainKind* kind = surface.terrain != nullptr ? surface.terrain->at(h) : nullptr;
  return surface.country(h).water != Water::none && (kind == nullptr || kind->ground != Ground::ocean);
}

}  // namespace

void check_feature_names(const SlotSettings& settings, Faults& faults) {
  const std::vector<std::string> known(kFeatureNames.begin(), kFeatureNames.end());
  for (const auto& [name, category] : settings.features) {
    if (std::ranges::find(known, fold_header(name.text), fold_header) != known.end()) continue;
    faults.add(name.where, fmt::format("there is no feature {}. {}", in_quotes(name.text), suggest(name.text, known)));
  }
}

void place_features(const SlotSettings& settings, const PerHex<HexFeatures>& features, stocking::Surface surface,
                    const std::vector<BiomeId>& excluded, Slots& slots) {
  if (features.empty()) return;
  std::vector<std::pair<HexFeature, CategoryId>> sites;
  for (std::size_t feature = 0; feature < kFeatureNames.size(); ++feature) {
    const std::string_view category = category_of(settings, feature);
    if (category.empty() || same_name(category, "none")) continue;
    sites.emplace_back(static_cast<HexFeature>(feature), slots.find_or_add(category));
  }
  for (HexIndex h = 0; h < features.size(); ++h) {
    if (!surface.land.takes_content(h) || std::ranges::binary_search(excluded, surface.land.biome(h))) continue;
    if (is_flooded(surface, h) && !features[h].is_preset()) continue;
    std::size_t filled = 0;
    for (const auto& [feature, category] : sites) {
      if (features[h].has(feature) && filled < kSlots.size()) slots.category[kSlots[filled++]][h] = category;
    }
  }
}

}  // namespace hexstock::stages::slots
