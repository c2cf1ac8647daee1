#include "publish/bundles/atlas.hpp"

#include <fmt/core.h>

#include <leaflet.hpp>

#include "core/parallel.hpp"
#include "embedded/embedded.hpp"
#include "publish/bundles/json.hpp"
#include "publish/key/references.hpp"
#include "publish/key/wording.hpp"
#include "publish/scene/plan.hpp"

namespace hexstock::publish {
namespace {

/// For each hex, the others whose texts speak of it.
using Mentions = PerHex<std::vector<HexIndex>>;

Mentions find_mentions(const WorldKey& key, const References& references) {
  const auto targets = parallel_map(key.grid.size(), [&](HexIndex h) {
    std::string text = key.hexes[h].notes;
    for (const Site& site : key.hexes[h].sites)
      text.append("\n").append(site.text).append("\n").append(site.settlement_text);
    return references.in(text, h);
  });
  Mentions mentions(key.grid.size());
  for (HexIndex h = 0; h < key.grid.size(); ++h) {
    for (const Reference& target : targets[h]) {
      std::vector<HexIndex>& sources = mentions[target.hex];
      if (sources.empty() || sources.back() != h) sources.push_back(h);
    }
  }
  return mentions;
}

/// Describes one hex, and what it holds, to the page.
struct HexPage {
  const WorldKey& key;
  const References& references;
  HexIndex home;

  /// The text, then the phrase and the label of each link in it.
  [[nodiscard]] Json prose(const std::string& text) const {
    Json parts = Json::array({text});
    for (const Reference& reference : references.in(text, home)) {
      parts.push_back(Json::array({reference.phrase, key.grid.label(reference.hex)}));
    }
    return parts;
  }

  [[nodiscard]] Json facts(const std::vector<Fact>& all) const {
    Json pairs = Json::array();
    for (const Fact& fact : all) pairs.push_back(Json::array({fact.label, prose(fact.value)}));
    return pairs;
  }

  [[nodiscard]] Json level(const Site& dungeon, const Plan& plan) const {
    Json rooms = Json::array();
    for (const Room& room : dungeon.rooms) {
      if (room.level != plan.level) continue;
      rooms.push_back({{"number", room.number},
                       {"title", title_of(room)},
                       {"text", prose(room.text)},
                       {"exits", exits_of(dungeon, room)}});
    }
    return {{"level", plan.level}, {"plan", plan.svg()}, {"rooms", std::move(rooms)}};
  }

  [[nodiscard]] Json site(const Site& held) const {
    Json json{{"kind", kind_of(held)},
              {"title", held.title},
              {"icon", site_icon(held.category).name},
              {"texts", Json::array()}};
    if (held.slot == Slot::hidden) json["isHidden"] = true;
    if (!held.facts.empty()) json["facts"] = facts(held.facts);
    for (const std::string& text : {held.text, held.settlement_text}) {
      if (!text.empty()) json["texts"].push_back(prose(text));
    }
    for (const Plan& plan : draw_plans(held)) json["levels"].push_back(level(held, plan));
    return json;
  }

  [[nodiscard]] Json hex(const std::vector<HexIndex>& mentions) const {
    const KeyHex& shown = key.hexes[home];
    Json json{{"label", key.grid.label(home)}, {"ground", ground_of(shown)}};
    if (!shown.facts.empty()) json["facts"] = facts(shown.facts);
    if (!shown.notes.empty()) json["notes"] = prose(shown.notes);
    for (const Site& held : shown.sites) json["sites"].push_back(site(held));
    for (const HexIndex h : mentions) json["mentions"].push_back(key.grid.label(h));
    return json;
  }
};

/// `key/N.js`, which is loaded when it is first read. Each hex has a line of its own.
std::string chapter_script(const WorldKey& key, const References& references, const Mentions& mentions,
                           std::size_t index) {
  const Chapter& chapter = key.chapters[index];
  const auto row = [&](const std::string& text, HexIndex h, std::string rolls, std::int64_t least, std::int64_t most) {
    const HexPage page{key, references, h == kNoHex ? chapter.hexes.front() : h};
    Json json{{"text", page.prose(text)}, {"rolls", std::move(rolls)}, {"least", least}, {"most", most}};
    if (h != kNoHex) json["hex"] = key.grid.label(h);
    return json;
  };
  std::string script = fmt::format("receiveChapter({}, {{encounters: [\n", index);
  for (const Encounter& it : chapter.encounters) {
    script += written(row(it.text, it.source, rolls_of(it), it.roll_min, it.roll_max)) + ",\n";
  }
  script += "], rumours: [\n";
  std::int64_t face = 0;
  for (const Rumour& rumour : chapter.rumours) {
    ++face;
    Json json = row(rumour.text, rumour.target, std::to_string(face), face, face);
    json["truth"] = truth_of(rumour);
    script += written(json) + ",\n";
  }
  script += "], hexes: [\n";
  for (const HexIndex h : chapter.hexes) script += written(HexPage{key, references, h}.hex(mentions[h])) + ",\n";
  return script + "]});\n";
}

}  // namespace

Bundle atlas(const WorldKey& key) {
  constexpr std::string_view kFolder = "data/atlas";
  Bundle bundle{{"leaflet.js", kLeafletScript}, {"leaflet.css", kLeafletStyle}};
  for (const EmbeddedFile& file : embedded_under(kFolder))
    bundle.emplace(file.path.substr(kFolder.size() + 1), file.content);
  const References references(key);
  const Mentions mentions = find_mentions(key, references);
  std::vector<std::string> scripts = parallel_map(
      key.chapters.size() + 1,
      [&](std::size_t i) { return i == 0 ? atlas_world(key) : chapter_script(key, references, mentions, i - 1); }, 1);
  for (std::size_t i = 0; i < scripts.size(); ++i)
    bundle[i == 0 ? "world.js" : fmt::format("key/{}.js", i - 1)] = std::move(scripts[i]);
  return bundle;
}

}  // namespace hexstock::publish
