#include "text/gazetteer.hpp"

#include <algorithm>
#include <array>

#include "core/names.hpp"
#include "text/letters.hpp"

namespace hexstock::text {
namespace {

constexpr std::string_view kKnownDungeon = "known dungeon";

/// What `[nearest X]` calls each Role, in its order.
constexpr auto kRoleWords =
    std::to_array<std::string_view>({"ruler", "leader", "faction leader", "innkeeper", "townsperson"});
constexpr std::string_view kAnyCharacter = "character";

bool answers_to(const Character& person, std::string_view kind) {
  return !person.is_secret && (kind == kAnyCharacter || kind == kRoleWords[static_cast<std::size_t>(person.role)]);
}

template <class Site>
const Site* site_at(const Maybe<std::vector<Site>>& sites, HexIndex h, Slot slot) {
  if (!sites) return nullptr;
  for (const Site& site : std::ranges::equal_range(*sites, h, {}, &Site::hex)) {
    if (site.slot == slot) return &site;
  }
  return nullptr;
}

const std::string* pinned_title(const Scene& scene, HexIndex h, Slot slot) {
  if (!scene.titles) return nullptr;
  const auto own = (*scene.titles)[slot].find(h);
  return own != (*scene.titles)[slot].end() ? &own->second : nullptr;
}

}  // namespace

std::string title_of(const Entry& entry) {
  if (!entry.title.empty()) return entry.title;
  return "the " + lower_case(entry.subcategory.empty() ? entry.category : entry.subcategory);
}

std::optional<Whereabouts::Site> Whereabouts::nearest(const Grid& grid, HexIndex from, Slot seen_from,
                                                      int within) const {
  std::call_once(indexed_, [&] {
    for (const Slot slot : kSlots) trees_[slot] = HexTree(grid, hexes_[slot]);
  });
  HexTree::Found best{.distance = within};
  trees_.landmark.improve(from, best);
  const HexIndex landmark = best.hex;
  if (seen_from == Slot::hidden) trees_.hidden.improve(from, best);
  if (best.hex == kNoHex) return std::nullopt;
  return Site{best.hex, best.hex == landmark ? Slot::landmark : Slot::hidden, best.distance};
}

Place place_of(std::string_view name, const Grid& grid, HexIndex from, HexIndex to) {
  return {name, grid.label(to), from == to ? "away" : grid.lattice().direction(grid.hex(from), grid.hex(to)),
          grid.distance(from, to)};
}

Gazetteer::Gazetteer(const Scene& scene) : scene_(&scene) {
  if (scene.stock) {
    for (const Entry& entry : scene.stock->entries) {
      entries_.push_back(sort_of(title_of(entry), {entry.category, entry.subcategory, entry.id}));
    }
  }
  if (scene.slots) {
    for (const std::string& category : scene.slots->categories)
      categories_.push_back(sort_of("the " + lower_case(category), {category}));
  }
}

Gazetteer::Sort Gazetteer::sort_of(std::string title, std::initializer_list<std::string_view> kinds) {
  Sort sort{std::move(title)};
  sort.digest = digest_of(sort.title);
  for (const std::string_view kind : kinds) {
    sort.digest = combine(sort.digest, digest_of(kind));
    if (kind.empty()) continue;
    Whereabouts* const sites = &kinds_[fold(kind)];
    if (std::ranges::find(sort.kinds, sites) == sort.kinds.end()) sort.kinds.push_back(sites);
  }
  return sort;
}

const Gazetteer::Sort* Gazetteer::sort_at(HexIndex h, Slot slot) const {
  if (scene_->stock && scene_->stock->entry[slot][h] != kNoEntry) return &entries_[scene_->stock->entry[slot][h]];
  if (scene_->slots && scene_->slots->category[slot][h] != kNoCategory)
    return &categories_[scene_->slots->category[slot][h]];
  return nullptr;
}

void Gazetteer::gather_sites() const {
  for (HexIndex h = 0; h < scene_->grid->size(); ++h) {
    for (const Slot slot : kSlots) {
      const Sort* const sort = sort_at(h, slot);
      if (sort == nullptr) continue;
      for (Whereabouts* const sites : sort->kinds) sites->add(h, slot);
    }
  }
}

const Dungeon* Gazetteer::dungeon(HexIndex h, Slot slot) const { return site_at(scene_->dungeons, h, slot); }

const Settlement* Gazetteer::settlement(HexIndex h, Slot slot) const { return site_at(scene_->settlements, h, slot); }

std::string_view Gazetteer::name(HexIndex h, Slot slot) const {
  if (const Settlement* town = settlement(h, slot); town != nullptr && !town->name.empty()) return town->name;
  if (const Dungeon* site = dungeon(h, slot); site != nullptr && !site->name.empty()) return site->name;
  if (const std::string* title = pinned_title(*scene_, h, slot)) return *title;
  const Sort* const sort = sort_at(h, slot);
  return sort == nullptr ? std::string_view() : sort->title;
}

std::optional<Place> Gazetteer::nearest(std::string_view kind, HexIndex from, Slot seen_from, int within) const {
  const auto sites = kinds_.find(kind == kKnownDungeon ? kAnyDungeon : kind);
  if (sites == kinds_.end()) return nearest_character(kind, from, seen_from, within);
  const auto place_at = [&](HexIndex h, Slot slot) {
    Place place = place_of(name(h, slot), *scene_->grid, from, h);
    place.is_hidden = slot == Slot::hidden;
    return place;
  };
  // Most dungeons are hidden, and a clue to one is what a party needs. Players' exports drop it: see Clue.
  if (kind == kAnyDungeon) {
    const Dungeon* const here = dungeon(from, seen_from == Slot::hidden ? Slot::landmark : Slot::hidden);
    if (here != nullptr) return place_at(from, here->slot);
    seen_from = Slot::hidden;
  }
  std::call_once(gathered_, [this] { gather_sites(); });
  const auto site = sites->second.nearest(*scene_->grid, from, seen_from, within);
  if (!site) return std::nullopt;
  return place_at(site->hex, site->slot);
}

std::optional<Place> Gazetteer::nearest_character(std::string_view kind, HexIndex from, Slot seen_from,
                                                  int within) const {
  if (!scene_->cast) return std::nullopt;
  const std::vector<Character>& cast = scene_->cast->list;
  std::call_once(met_, [&] {
    for (const Character& person : cast) {
      for (const std::string_view word : {kAnyCharacter, kRoleWords[static_cast<std::size_t>(person.role)]}) {
        if (answers_to(person, word)) characters_[word].add(person.home.hex, person.home.slot);
      }
    }
  });
  const auto homes = characters_.find(kind);
  const auto site =
      homes == characters_.end() ? std::nullopt : homes->second.nearest(*scene_->grid, from, seen_from, within);
  if (!site) return std::nullopt;
  const auto locals = std::ranges::equal_range(cast, Spot{site->hex, site->slot}, {}, &Character::home);
  const auto person = std::ranges::find_if(locals, [&](const Character& each) { return answers_to(each, kind); });
  return place_of(person->name, *scene_->grid, from, site->hex);
}

Digest Gazetteer::digest_of_sites(HexIndex h) const {
  Digest digest = 0;
  for (const Slot slot : kSlots) {
    const Sort* const sort = sort_at(h, slot);
    const std::string* const title = pinned_title(*scene_, h, slot);
    digest = combine(digest, sort != nullptr ? sort->digest : 0);
    if (title != nullptr) digest = combine(digest, digest_of(*title));
  }
  return digest;
}

Digest Gazetteer::digest_of_words() const {
  Digest digest = combine(kinds_.count(kAnyDungeon), kinds_.count(kAnyCharacter));
  for (const std::string_view word : kRoleWords) digest = combine(digest, kinds_.count(word));
  return digest;
}

std::vector<std::string> Gazetteer::kinds() const {
  std::vector<std::string> names;
  names.reserve(kinds_.size());
  for (const auto& [kind, sites] : kinds_) names.push_back(kind);
  if (kinds_.contains(kAnyDungeon)) names.emplace_back(kKnownDungeon);
  if (scene_->cast) {
    names.emplace_back(kAnyCharacter);
    names.insert(names.end(), kRoleWords.begin(), kRoleWords.end());
  }
  std::ranges::sort(names);
  return names;
}

}  // namespace hexstock::text
