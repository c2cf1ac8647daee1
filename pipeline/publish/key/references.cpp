#include "publish/key/references.hpp"

#include <algorithm>
#include <limits>

#include "publish/key/wording.hpp"

namespace hexstock::publish {
namespace {

/// A name of one word may be a common word too, so it counts only this near.
constexpr int kReachOfOneWord = 15;

bool is_in_word(char c) {
  return (c >= '0' && c <= '9') || (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '-' ||
         (static_cast<unsigned char>(c) >= 0x80 && c != '\xE2');  // E2 begins curly quotes and dashes
}

std::string_view first_word(std::string_view text) {
  return text.substr(0, std::ranges::find_if_not(text, is_in_word) - text.begin());
}

bool has_only_hidden(const KeyHex& hex) { return !hex.sites.empty() && hex.sites.front().slot == Slot::hidden; }

}  // namespace

References::References(const WorldKey& key) : key_(&key) {
  for (HexIndex h = 0; h < key.grid.size(); ++h) {
    for (const Site& site : key.hexes[h].sites) {
      const std::string_view name = without_article(site.name);
      if (!name.empty()) by_first_word_[first_word(name)].push_back({std::string(name), h, site.slot == Slot::hidden});
    }
  }
}

const Reference* References::name_at(std::string_view rest, std::string_view word, HexIndex home, int reach) const {
  const auto places = by_first_word_.find(word);
  if (places == by_first_word_.end()) return nullptr;
  const auto rank = [&](const Reference& place) {
    return std::pair(-static_cast<int>(place.phrase.size()), key_->grid.distance(home, place.hex));
  };
  const Reference* best = nullptr;
  for (const Reference& place : places->second) {
    const std::size_t end = place.phrase.size();
    if (!rest.starts_with(place.phrase) || (end < rest.size() && is_in_word(rest[end]))) continue;
    if (end == word.size() && rank(place).second > reach) continue;
    if (best == nullptr || rank(place) < rank(*best)) best = &place;
  }
  return best;
}

std::vector<Reference> References::find(std::string_view text, HexIndex home, int reach) const {
  constexpr std::size_t kShortestLabel = 7;
  std::vector<Reference> found;
  for (std::string_view rest = text; !rest.empty();) {
    const std::string_view word = first_word(rest);
    std::size_t length = std::max<std::size_t>(word.size(), 1);
    if (word.size() >= kShortestLabel && parse_label(word)) {
      const HexIndex h = key_->grid.find(word);
      if (h != kNoHex) found.push_back({std::string(word), h, has_only_hidden(key_->hexes[h])});
    } else if (const Reference* place = word.empty() ? nullptr : name_at(rest, word, home, reach)) {
      found.push_back(*place);
      length = place->phrase.size();
    }
    rest.remove_prefix(length);
  }
  return found;
}

std::vector<Reference> References::in(std::string_view text, HexIndex home) const {
  std::vector<Reference> found = find(text, home, kReachOfOneWord);
  std::erase_if(found, [&](const Reference& it) { return it.hex == home || !key_->hexes[it.hex].has_heading(); });
  return found;
}

bool References::tell_a_secret(std::string_view text, HexIndex home) const {
  return std::ranges::any_of(find(text, home, std::numeric_limits<int>::max()), &Reference::is_hidden);
}

}  // namespace hexstock::publish
