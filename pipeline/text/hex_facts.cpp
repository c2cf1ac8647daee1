#include "text/hex_facts.hpp"

#include <algorithm>

namespace hexstock::text {
namespace {

/// Empty for null.
std::string_view name_in(const auto* thing) { return thing == nullptr ? std::string_view() : thing->name; }

}  // namespace

std::string_view HexFacts::find(std::string_view name) const {
  if (sources_.more != nullptr) {
    if (const std::string_view given = sources_.more->find(name); !given.empty()) return given;
  }
  const Scene& scene = *sources_.scene;
  const Gazetteer& sites = *sources_.gazetteer;
  // A hidden slot knows the landmark of its hex, but a landmark knows nothing hidden.
  if (name == "settlement") {
    const Settlement* const own = sites.settlement(hex_, slot_);
    return name_in(own != nullptr ? own : sites.settlement(hex_, Slot::landmark));
  }
  if (name == "dungeon") {
    const Dungeon* const own = sites.dungeon(hex_, slot_);
    return name_in(own != nullptr ? own : sites.dungeon(hex_, Slot::landmark));
  }
  if (name == "label") return spelled_ = scene.grid->label(hex_);
  if (name == "neighbour") return spelled_ = neighbour_label();
  if (name == "world") return spelled_ = std::to_string(scene.text_dice ? scene.text_dice->bits() : 0);
  return std::ranges::binary_search(kHexFacts, name) ? find_in_land(name) : find_own(fact_name(name));
}

/// The prompt's own row comes first, then a handmade dungeon's, then who holds the hex, then the layers.
std::string_view HexFacts::find_own(const std::string& name) const {
  if (sources_.row != nullptr) {
    if (const std::string_view cell = sources_.row->find(name); !cell.empty()) return cell;
  }
  steps_looked_ = steps_looked_.value_or(0);
  for (const Slot slot : {slot_, Slot::landmark}) {
    const Dungeon* const dungeon = sources_.gazetteer->dungeon(hex_, slot);
    if (dungeon != nullptr && !dungeon->own.find(name).empty()) return dungeon->own.find(name);
  }
  if (const std::string_view fact = find_in_politics(name); !fact.empty()) return fact;
  spelled_ = sources_.scene->own_facts(hex_, slot_).find(name);
  if (!spelled_.empty() || name != "people") return spelled_;
  const Settlement* const town = sources_.gazetteer->settlement(hex_, slot_);
  return town != nullptr ? town->species : find_in_land("species");
}

std::string_view HexFacts::find_in_politics(std::string_view name) const {
  const Scene& scene = *sources_.scene;
  const Region* const realm = scene.realms ? scene.realms->areas.at(hex_) : nullptr;
  if (name == "district" && scene.districts) return name_in(scene.districts->areas.at(hex_));
  if (name == "realm") return name_in(realm);
  if (name == "faction") {
    const Holding* const holding = scene.told_holding_at(hex_, slot_);
    return holding != nullptr ? holding->holder : std::string_view();
  }
  if (!scene.cast) return {};
  if (name == "ruler" && realm != nullptr && scene.cast->rulers.contains(realm->key))
    return scene.cast->rulers.at(realm->key);
  if (name == "leader") {
    const Character* const leader = scene.cast->find({hex_, slot_}, Role::leader);
    const Character* const chief = scene.cast->find({hex_, slot_}, Role::faction_leader);
    return name_in(leader != nullptr || scene.told_holding_at(hex_, slot_) == nullptr ? leader : chief);
  }
  const Character* const host =
      name == "inn" || name == "innkeeper" ? scene.cast->find({hex_, slot_}, Role::innkeeper) : nullptr;
  return host != nullptr && name == "inn" ? host->inn : name_in(host);
}

std::string_view HexFacts::find_in_land(std::string_view name) const {
  const Scene& scene = *sources_.scene;
  if (name == "biome" && scene.biomes) return name_in(scene.biomes->at(hex_));
  if (name == "terrain" && scene.terrain) return name_in(scene.terrain->at(hex_));
  if (const Region* region = scene.regions ? scene.regions->at(hex_) : nullptr) {
    if (name == "style") return region->style;
    if (name == "region") return region->name;
  }
  if (name == "river" && scene.river_names) return scene.river_names->at(hex_);
  if (name == "landform" && scene.landform_names) return scene.landform_names->at(hex_);
  if (name == "mood" && scene.moods) return scene.moods->at(hex_);
  if (name == "species" && scene.species) return scene.species->at(hex_);
  return {};
}

std::string HexFacts::neighbour_label() const {
  const Grid& grid = *sources_.scene->grid;
  const int first = Dice().at(grid.hex(hex_)).roll(kSides);
  for (int turn = 0; turn < kSides; ++turn) {
    if (const HexIndex next = grid.neighbour(hex_, (first + turn) % kSides); next != kNoHex) return grid.label(next);
  }
  return "";
}

std::optional<Place> HexFacts::nearest(std::string_view kind, int within) const {
  std::optional<Place> place = sources_.gazetteer->nearest(kind, hex_, slot_, within);
  steps_looked_ = std::max(steps_looked_.value_or(0), place ? place->distance : within);
  if (place) place->is_veiled = place->is_hidden && sources_.veils_hidden;
  return place;
}

std::optional<Place> HexFacts::published(Digest name, Publisher publisher, Dice dice) const {
  has_read_notices_ = true;
  return sources_.noticeboard->find(*sources_.scene->grid, hex_, slot_, name, publisher, dice);
}

}  // namespace hexstock::text
