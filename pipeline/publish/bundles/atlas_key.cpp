#include "publish/bundles/atlas_key.hpp"

#include <cmath>

#include "core/parallel.hpp"
#include "publish/bundles/atlas_json.hpp"
#include "publish/key/wording.hpp"
#include "publish/scene/floor_plan.hpp"
#include "publish/scene/scene.hpp"

namespace hexstock::publish {
namespace {

AtlasKey::Mentions find_mentions(const WorldKey& key, const References& references) {
  using Mention = std::pair<HexIndex, HexIndex>;
  const auto all = parallel_gather<Mention>(key.grid.size(), [&](HexIndex h, std::vector<Mention>& found) {
    std::string text = all_text_of(key.hexes[h].notes, key.hexes[h].passages);
    for (const Site& site : key.hexes[h].sites) {
      text.append("\n").append(all_text_of(site.text, site.passages));
      for (const PageList& list : site.residents) {
        for (const Page& resident : list.pages) text.append(all_text_of("", resident.passages));
      }
    }
    for (const Reference& target : references.in(text, {h})) {
      if (target.hex != kNoHex) found.emplace_back(h, target.hex);
    }
  });
  AtlasKey::Mentions mentions(key.grid.size());
  for (const auto& [source, target] : all) {
    if (mentions[target].empty() || mentions[target].back() != source) mentions[target].push_back(source);
  }
  return mentions;
}

/// Writes the parts of the key, with their links as seen from one place.
struct AtlasWriter {
  const WorldKey& key;
  const References& references;
  JsonWriter& out;
  Viewpoint from;

  [[nodiscard]] AtlasWriter at(Viewpoint other) const { return {key, references, out, other}; }

  /// A label outside the atlas has an address too, so that the page can say where it is not.
  [[nodiscard]] std::string address_of(const Phrase& phrase) const {
    if (phrase.is_outside) return phrase.text;
    if (phrase.hex != kNoHex) return key.grid.label(phrase.hex);
    return phrase.page.empty() ? "" : "page=" + phrase.page;
  }

  /// The text, then the phrase and the address of each link in it. A text with emphasis lists all of its phrases, each
  /// with a "b" for bold and an "i" for italic.
  void prose(const std::string& text) const {
    const std::vector<Phrase> phrases = references.phrases(text, from);
    const bool has_emphasis = std::ranges::any_of(phrases, [](const Phrase& it) { return it.emphasis != Emphasis{}; });
    if (has_emphasis) {
      out.array([&] {
        out.put(without_emphasis(text));
        for (const Phrase& it : phrases)
          out.tuple(it.text, address_of(it),
                    std::string(it.emphasis.is_bold ? "b" : "") + (it.emphasis.is_italic ? "i" : ""));
      });
      return;
    }
    out.array([&] {
      out.put(text);
      std::string_view before;
      for (const Phrase& it : phrases) {
        const std::string address = address_of(it);
        // prose.js takes a phrase's next occurrence, which must not be within another name.
        if (!address.empty() && before.find(it.text) != std::string_view::npos) out.tuple(before, "");
        if (!address.empty()) out.tuple(it.text, address);
        before = address.empty() ? std::string_view(it.text) : "";
      }
    });
  }

  void prose_field(std::string_view name, const std::string& text) const {
    out.field(name, [&] { prose(text); });
  }

  /// A label, a value as prose, and whether running text needs the label.
  void fact(const Fact& it) const {
    const auto linked = [&](const std::string& text, const std::string& address) {
      out.tuple(text, [&] { out.tuple(it.value, address); });
    };
    const auto value = [&] {
      if (references.has_page(it.page)) {
        linked(value_of(it), "page=" + it.page);
      } else if (it.hex != kNoHex) {
        // addresses.js itself says when a hex is outside.
        linked(value_of({.value = it.value, .remark = it.remark}), it.value);
      } else {
        prose(value_of(it));
      }
    };
    out.tuple(it.label, value, it.needs_label && it.hex == kNoHex ? 1 : 0);
  }

  void facts(const std::vector<Fact>& all) const {
    out.optional_field("facts", all, [&](const Fact& it) { fact(it); });
  }

  /// The facts and passages of a hex, site, chapter or page.
  void describe(const auto& thing) const {
    facts(thing.facts);
    out.optional_field("passages", thing.passages,
                       [&](const Passage& it) { out.tuple(it.title, [&] { prose(it.text); }); });
  }

  void row(const KeyRow& it) const {
    out.object([&] {
      at(from.near(it.about)).prose_field("text", it.text);
      facts(it.facts);
      out.field("rolls", rolls_of(it));
      out.field("least", it.first_roll);
      out.field("most", it.last_roll);
    });
  }

  void tables(const std::vector<KeyTable>& all) const {
    out.field("tables", all, [&](const KeyTable& table) {
      out.object([&] {
        out.field("title", table.title);
        out.field("button", table.roll_button);
        if (table.rolls != KeyTable::Rolls::none) out.field("die", die_of(table));
        out.field("rows", table.rows, [&](const KeyRow& it) { row(it); });
      });
    });
  }

  void room(const Site& dungeon, const Room& it) const {
    out.object([&] {
      out.field("number", it.number);
      out.field("title", title_of(it));
      prose_field("text", it.text);
      out.field("exits", exits_of(dungeon, it));
      facts(it.facts);
    });
  }

  void level(const Site& dungeon, const FloorPlan& plan) const {
    out.object([&] {
      out.field("level", plan.level);
      out.field("plan", plan.svg());
      out.field("rooms", dungeon.rooms, [&](const Room& it) {
        if (it.level == plan.level) room(dungeon, it);
      });
    });
  }

  void resident(const Page& it) const {
    out.object([&] {
      out.field("name", it.name);
      if (references.has_page(it.id)) out.field("id", it.id);
      describe(it);
    });
  }

  void site(const Site& held) const {
    out.object([&] {
      out.field("kind", kind_of(held));
      out.field("title", held.title);
      out.field("icon", icon_of(held).name);
      // prose.js drops an opening title itself, which it cannot do for a text that is listed phrase by phrase.
      prose_field("text", held.text.find('*') == std::string::npos ? held.text : body_of(held));
      if (held.slot == Slot::hidden) out.field("isHidden", true);
      if (held.is_glance && held.name.empty()) out.field("isNameless", true);
      describe(held);
      out.optional_field("residents", held.residents, [&](const PageList& list) {
        out.object([&] {
          out.field("title", list.title);
          out.field("pages", list.pages, [&](const Page& it) { resident(it); });
        });
      });
      out.optional_field("levels", draw_plans(held), [&](const FloorPlan& plan) { level(held, plan); });
    });
  }

  void hex(const std::vector<HexIndex>& mentions) const {
    const KeyHex& shown = key.hexes[from.hex];
    out.object([&] {
      out.field("label", key.grid.label(from.hex));
      out.field("ground", ground_of(shown));
      describe(shown);
      if (!shown.notes.empty()) prose_field("notes", shown.notes);
      out.optional_field("sites", shown.sites, [&](const Site& held) { site(held); });
      out.optional_field("mentions", mentions, [&](HexIndex h) { out.put(key.grid.label(h)); });
    });
  }

  void page(const Page& it) const {
    out.object([&] {
      out.field("id", it.id);
      out.field("name", it.name);
      if (from.hex != kNoHex && key.hexes[from.hex].has_heading()) out.field("hex", key.grid.label(from.hex));
      tables(it.tables);
      describe(it);
    });
  }

  void meeting(const Meeting& met) const {
    std::vector<Fact> all;
    if (!met.stats.empty()) all.push_back({.value = met.creature, .needs_label = false, .remark = met.stats});
    if (met.lair != kNoHex) all.push_back({.label = "From", .value = key.grid.label(met.lair), .hex = met.lair});
    out.object([&] {
      prose_field("text", met.text);
      facts(all);
    });
  }

  /// What dice.js needs to roll an encounter in each hex of a chapter: its group of wanderers and its lairs, and then
  /// the groups and the meetings.
  void local_odds(const LocalOdds& odds) const {
    const auto shares = [&](const std::vector<LocalOdds::Share>& all) {
      out.each(all, [&](LocalOdds::Share it) { out.tuple(it.meeting, std::round(it.weight * 1e4) / 1e4); });
    };
    out.object([&] {
      out.field("hexes", odds.hexes,
                [&](const LocalOdds::OfHex& it) { out.tuple(it.wanderers, [&] { shares(it.lairs); }); });
      out.field("wanderers", odds.wanderers, shares);
      out.field("meetings", odds.meetings, [&](const Meeting& met) { meeting(met); });
    });
  }
};

}  // namespace

AtlasKey::AtlasKey(const WorldKey& key)
    : key_(&key),
      references_(key),
      mentions_(find_mentions(key, references_)),
      local_odds_(key.load_local_odds ? key.load_local_odds() : nullptr) {}

std::string AtlasKey::chapter(const Chapter& chapter) const {
  JsonWriter out;
  const AtlasWriter writer{*key_, references_, out, viewpoint_of(chapter)};
  out.object([&] {
    writer.tables(chapter.tables);
    writer.describe(chapter);
    if (local_odds_) out.field("local", [&] { writer.local_odds(local_odds_(chapter.entries)); });
    out.field("hexes", chapter.entries, [&](HexIndex h) {
      out.break_line();
      writer.at({h}).hex(mentions_[h]);
    });
  });
  return out.take();
}

std::string AtlasKey::list(const PageList& list) const {
  JsonWriter out;
  out.each(list.pages, [&](const Page& page) {
    out.break_line();
    AtlasWriter{*key_, references_, out, viewpoint_of(page)}.page(page);
  });
  return out.take();
}

}  // namespace hexstock::publish
