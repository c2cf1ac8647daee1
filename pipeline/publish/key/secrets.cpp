#include <algorithm>
#include <set>

#include "publish/key/references.hpp"
#include "publish/key/rows.hpp"

namespace hexstock::publish {
namespace {

using Clues = std::map<HexIndex, Retelling>;

/// Each begins with the space or line end before it, so that together they are the whole text.
std::vector<std::string_view> sentences_of(std::string_view text) {
  const auto closes = [&](std::size_t i) { return text[i] == '.' || text[i] == '!' || text[i] == '?'; };
  std::vector<std::string_view> sentences;
  while (!text.empty()) {
    std::size_t end = 1;
    while (end < text.size() && text[end] != '\n' && (text[end] != ' ' || !closes(end - 1))) ++end;
    sentences.push_back(text.substr(0, end));
    text.remove_prefix(end);
  }
  return sentences;
}

/// Those that the veil changes, trimmed.
std::set<std::string> telltale_sentences(const Retelling& clue) {
  const std::string told = printable(clue.told);
  const std::string veiled = printable(clue.veiled);
  std::set<std::string> telltale;
  for (const std::string_view sentence : sentences_of(told)) telltale.emplace(trim(sentence));
  for (const std::string_view sentence : sentences_of(veiled)) telltale.erase(std::string(trim(sentence)));
  return telltale;
}

/// Names are sought in the whole text, since "St. Orm's Vault" spans what looks like two sentences.
std::string without_secrets(std::string_view text, const std::vector<Reference>& secrets,
                            const std::set<std::string>& telltale) {
  std::string kept;
  std::size_t start = 0;
  for (const std::string_view sentence : sentences_of(text)) {
    const std::size_t end = start + sentence.size();
    const auto is_within = [&](const Reference& name) { return name.at < end && name.at + name.phrase.size() > start; };
    if (std::ranges::none_of(secrets, is_within) && !telltale.contains(std::string(trim(sentence)))) kept += sentence;
    start = end;
  }
  return std::string(trim(kept));
}

/// Takes out of the texts that players read whatever would give a hidden site away.
void censor(WorldKey& key, const Clues& clues) {
  const References references(key);
  const auto tells = [&](std::string_view text, HexIndex home) { return !references.secrets_in(text, home).empty(); };
  for (HexIndex h = 0; h < key.grid.size(); ++h) {
    const auto clue = clues.find(h);
    const std::set<std::string> telltale =
        clue == clues.end() ? std::set<std::string>() : telltale_sentences(clue->second);
    const auto is_secret = [&](const Fact& fact) { return tells(fact.value, h); };
    std::erase_if(key.hexes[h].facts, is_secret);
    for (Site& site : key.hexes[h].sites) {
      for (std::string* text : {&site.text, &site.settlement_text}) {
        *text = without_secrets(*text, references.secrets_in(*text, h), telltale);
      }
      std::erase_if(site.facts, is_secret);
    }
  }
  for (std::vector<Feature>* features : {&key.rivers, &key.roads}) {
    for (Feature& feature : *features) {
      if (tells(feature.name, 0)) feature.name.clear();
    }
  }
  for (Chapter& chapter : key.chapters) {
    std::erase_if(chapter.rumours, [&](const Rumour& rumour) {
      if (rumour.target == kNoHex) return tells(rumour.text, 0);
      const std::vector<Site>& sites = key.hexes[rumour.target].sites;
      return (!sites.empty() && sites.back().slot == Slot::hidden) || clues.contains(rumour.target) ||
             tells(rumour.text, rumour.target);
    });
  }
}

}  // namespace

void withhold_secrets(WorldKey& key, const Clues& clues) {
  censor(key, clues);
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

}  // namespace hexstock::publish
