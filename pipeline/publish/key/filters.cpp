#include <fmt/core.h>

#include <algorithm>

#include "core/error.hpp"
#include "publish/key/references.hpp"
#include "publish/key/rows.hpp"

namespace hexstock::publish {
namespace {

std::string without_secret_sentences(std::string_view text, const References& references, HexIndex home) {
  std::string kept;
  for (std::size_t start = 0; start < text.size();) {
    std::size_t end = start + 1;
    const auto closes = [&](std::size_t i) { return text[i] == '.' || text[i] == '!' || text[i] == '?'; };
    while (end < text.size() && text[end] != '\n' && (text[end] != ' ' || !closes(end - 1))) ++end;
    const std::string_view sentence = text.substr(start, end - start);
    if (!references.tell_a_secret(sentence, home)) kept += sentence;
    start = end;
  }
  return std::string(trim(kept));
}

/// Takes out of the texts that players read whatever would give a hidden site away.
void censor(WorldKey& key) {
  const References references(key);
  for (HexIndex h = 0; h < key.grid.size(); ++h) {
    const auto tells = [&](const Fact& fact) { return references.tell_a_secret(fact.value, h); };
    std::erase_if(key.hexes[h].facts, tells);
    for (Site& site : key.hexes[h].sites) {
      site.text = without_secret_sentences(site.text, references, h);
      site.settlement_text = without_secret_sentences(site.settlement_text, references, h);
      std::erase_if(site.facts, tells);
    }
  }
  for (std::vector<Feature>* features : {&key.rivers, &key.roads}) {
    for (Feature& feature : *features) {
      if (references.tell_a_secret(feature.name, 0)) feature.name.clear();
    }
  }
  for (Chapter& chapter : key.chapters) {
    std::erase_if(chapter.rumours, [&](const Rumour& rumour) {
      if (rumour.target == kNoHex) return references.tell_a_secret(rumour.text, 0);
      const std::vector<Site>& sites = key.hexes[rumour.target].sites;
      return (!sites.empty() && sites.back().slot == Slot::hidden) ||
             references.tell_a_secret(rumour.text, rumour.target);
    });
  }
}

Chapter take_chapter(WorldKey& key, const std::string& name) {
  std::vector<std::string> known;
  for (Chapter& chapter : key.chapters) {
    if (!chapter.is_region) continue;
    if (same_name(chapter.name, name)) return std::move(chapter);
    known.push_back(chapter.name);
  }
  throw Error(fmt::format("The world has no region {}. {}", in_quotes(name),
                          known.empty() ? "It has no regions at all, so leave out --region." : suggest(name, known)));
}

/// The parts of the features that lie on the map.
std::vector<Feature> clipped(const std::vector<Feature>& features, const WorldKey& key) {
  const auto is_shown = [&](Point point) {
    const HexIndex h = key.grid.index_of(key.grid.lattice().hex_at(point));
    return h != kNoHex && key.hexes[h].part != Part::absent;
  };
  std::vector<Feature> parts;
  for (const Feature& feature : features) {
    const Line* line = std::get_if<Line>(&feature.geometry);
    if (line == nullptr) continue;
    for (auto start = std::ranges::find_if(*line, is_shown); start != line->end();) {
      const auto end = std::find_if_not(start, line->end(), is_shown);
      parts.push_back({feature.name, feature.kind, feature.size, Line(start, end)});
      start = std::find_if(end, line->end(), is_shown);
    }
  }
  return parts;
}

}  // namespace

void withhold_secrets(WorldKey& key) {
  censor(key);
  for (KeyHex& hex : key.hexes) {
    hex.notes.clear();
    std::erase_if(hex.sites, [](const Site& site) { return site.slot == Slot::hidden; });
    for (Site& site : hex.sites) {
      site.rooms.clear();
      site.links.clear();
    }
  }
  for (Chapter& chapter : key.chapters) {
    chapter.encounters.clear();
    for (Rumour& rumour : chapter.rumours) rumour = {.text = rumour.text};
    // The order of the rows could tell the true from the false.
    std::ranges::sort(chapter.rumours, {}, &Rumour::text);
  }
}

void withhold_texts(WorldKey& key) {
  for (KeyHex& hex : key.hexes) {
    for (Site& site : hex.sites) {
      site.text.clear();
      site.settlement_text.clear();
    }
  }
}

void keep_region(WorldKey& key, const std::string& name) {
  constexpr int kMargin = 12;
  Chapter chapter = take_chapter(key, name);
  Box around;
  for (const HexIndex h : chapter.hexes) around.add(key.grid.centre(h));
  const double reach = kMargin * key.grid.lattice().size;
  for (HexIndex h = 0; h < key.grid.size(); ++h) {
    KeyHex& hex = key.hexes[h];
    if (hex.part == Part::absent || std::ranges::binary_search(chapter.hexes, h)) continue;
    const Point at = key.grid.centre(h);
    const bool is_near = at.x > around.xmin - reach && at.x < around.xmax + reach && at.y > around.ymin - reach &&
                         at.y < around.ymax + reach;
    hex = is_near ? KeyHex{Part::backdrop, hex.water, hex.elevation, hex.biome, hex.terrain, hex.region, hex.landform}
                  : KeyHex{};
  }
  key.rivers = clipped(key.rivers, key);
  key.roads = clipped(key.roads, key);
  key.title = chapter.name;
  key.chapters = {std::move(chapter)};
}

}  // namespace hexstock::publish
