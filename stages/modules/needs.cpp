#include "stages/modules/needs.hpp"

#include <fmt/core.h>

namespace hexstock::stages::modules {
namespace {

constexpr const char* kRiver = "river";
constexpr const char* kShore = "shore";

bool holds(const auto& items, const auto& item) { return std::ranges::find(items, item) != items.end(); }

std::string either_of(const std::vector<Name>& names) {
  std::vector<std::string> quoted;
  quoted.reserve(names.size());
  for (const Name& name : names) quoted.push_back(in_quotes(name.text));
  return join(quoted, " or ");
}

std::string remedy_for_ground(const Name& wanted, const Inputs& in) {
  std::vector<std::string> known = in.biomes ? in.biomes->names() : std::vector<std::string>{};
  for (const Homeland& homeland : in.peoples->homelands) known.push_back(homeland.ground);
  for (std::size_t t = 0; in.terrain && t < in.terrain->kinds.size(); ++t) known.push_back(in.terrain->kinds[t].name);
  known.insert(known.end(), {kRiver, kShore});
  const bool is_known =
      std::ranges::any_of(known, [&](const std::string& name) { return same_name(name, wanted.text); });
  return is_known ? "Allow more terrains" : suggest(wanted.text, known);
}

}  // namespace

Needs::Needs(const Written& module, int k, const Inputs& in, const Homelands& homelands)
    : in_(&in),
      homelands_(&homelands),
      is_any_ground_(module.terrain_of(k).empty()),
      is_any_region_(module.regions.empty()) {
  for (const Name& region : module.regions) {
    if (const auto id = in.regions ? in.regions->find(region.text) : std::nullopt) regions_.push_back(*id);
  }
  for (const Name& ground : module.terrain_of(k)) {
    const std::string name = fold(ground.text);
    wants_river_ = wants_river_ || (name == kRiver && in.river_names);
    wants_shore_ = wants_shore_ || name == kShore;
    if (const auto id = in.biomes ? in.biomes->find(name) : std::nullopt) biomes_.push_back(*id);
    for (std::size_t t = 0; in.terrain && t < in.terrain->kinds.size(); ++t) {
      if (same_name(in.terrain->kinds[t].name, name)) terrains_.push_back(t);
    }
    for (const Homeland& homeland : in.peoples->homelands) {
      if (homeland.ground == name) grounds_.push_back(&homeland);
    }
  }
}

bool Needs::are_met_by(HexIndex h) const {
  if (!in_->is_land(h)) return false;
  if (!is_any_region_ && (regions_.empty() || !holds(regions_, in_->regions->of_hex[h]))) return false;
  return is_any_ground_ || has_ground(h);
}

bool Needs::has_ground(HexIndex h) const {
  const auto is_water = [this](HexIndex other) { return other != kNoHex && in_->is_water(other); };
  return (!biomes_.empty() && holds(biomes_, in_->biomes->of_hex[h])) ||
         (!terrains_.empty() && holds(terrains_, in_->terrain->kind[h])) ||
         (!grounds_.empty() && holds(grounds_, &homelands_->at(h))) ||
         (wants_river_ && !in_->river_names->at(h).empty()) ||
         (wants_shore_ && std::ranges::any_of(in_->grid->neighbours(h), is_water));
}

std::string why_unplaced(const Written& module, const Inputs& in, const Homelands& homelands) {
  if (module.at && !in.is_land(in.grid->find(module.at->text))) {
    return fmt::format("{} is no land hex of this map. Name another under at", in_quotes(module.at->text));
  }
  const auto exists = [&](const Name& region) { return in.regions && in.regions->find(region.text); };
  if (!module.regions.empty() && std::ranges::none_of(module.regions, exists)) {
    return fmt::format("no region is called {}. {}", either_of(module.regions),
                       in.regions ? suggest(module.regions.front().text, in.regions->names()) : "Turn regions on");
  }
  const std::string where = module.regions.empty() ? "" : " in " + either_of(module.regions);
  for (int k = 0; k < kModuleHexes; ++k) {
    const Needs needs(module, k, in, homelands);
    bool is_met = module.terrain_of(k).empty();
    for (HexIndex h = 0; h < in.grid->size() && !is_met; ++h) is_met = needs.are_met_by(h);
    if (is_met) continue;
    return fmt::format("no land hex{} is {}, as its {} must be. {}", where, either_of(module.terrain_of(k)),
                       k == 0 ? "centre" : fmt::format("outer hex {}", k),
                       remedy_for_ground(module.terrain_of(k).front(), in));
  }
  return fmt::format(
      "no four hexes{} have the terrain that it needs side by side, and are free of written modules and "
      "pinned hexes. Allow more terrains or shapes",
      module.at ? " at " + module.at->text : where);
}

}  // namespace hexstock::stages::modules
