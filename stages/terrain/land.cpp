#include "stages/terrain/land.hpp"

#include <fmt/core.h>

#include "core/error.hpp"

namespace hexstock::stages::terrain {
namespace {

template <class Id, class Item>
Id place_in(std::vector<Item>& items, const Item& wanted, Id limit, std::string_view what) {
  const auto place = static_cast<std::size_t>(std::ranges::find(items, wanted) - items.begin());
  if (place == limit) throw Error(fmt::format("the terrain has more than {} {}. Use fewer.", limit, what));
  if (place == items.size()) items.push_back(wanted);
  return static_cast<Id>(place);
}

}  // namespace

TerrainId Land::id_of(const Kind& wanted) { return place_in(kinds, wanted, kMostKinds, "kinds"); }

std::uint8_t Land::biome_id(const std::string& name) {
  return place_in(biomes.names, name, NaturalBiomes::kNone, "biomes");
}

}  // namespace hexstock::stages::terrain
