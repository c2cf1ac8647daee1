#include "publish/bundles/markdown.hpp"

#include <fmt/core.h>

#include <set>

#include "core/names.hpp"
#include "core/parallel.hpp"
#include "publish/key/references.hpp"
#include "publish/key/wording.hpp"
#include "publish/look/markup.hpp"
#include "publish/scene/plan.hpp"

namespace hexstock::publish {
namespace {

constexpr const char* kIndex = "Index";

std::string on_one_line(const std::string& text) { return as_markdown(join(split(text, '\n'), " ")); }

/// Which file each hex is in.
struct Library {
  explicit Library(const WorldKey& world) : key(&world), references(world), chapter_of(world.grid.size(), kNoHex) {
    FileNames names;
    names.take(kIndex);
    for (const Chapter& chapter : world.chapters) {
      for (const HexIndex h : chapter.hexes) chapter_of[h] = static_cast<std::uint32_t>(files.size());
      files.push_back(names.take(chapter.name) + ".md");
    }
  }

  /// Obsidian and GitHub agree on the anchor of a heading that is a bare label.
  [[nodiscard]] std::string link(HexIndex h) const {
    if (h == kNoHex) return {};
    const std::string label = key->grid.label(h);
    return chapter_of[h] == kNoHex ? label
                                   : fmt::format("[{0}]({1}#{0})", label, percent_encoded(files[chapter_of[h]]));
  }

  const WorldKey* key;
  References references;
  std::vector<std::string> files;
  PerHex<std::uint32_t> chapter_of;
};

class ChapterWriter {
 public:
  explicit ChapterWriter(const Library& library) : library_(&library), key_(library.key) {}

  Bundle write(std::size_t index) {
    const Chapter& chapter = key_->chapters[index];
    paragraph("# " + as_markdown(chapter.name));
    paragraph(fmt::format("{}. [{}]({}.md)", extent_of(*key_, chapter.hexes.size()), kIndex, kIndex));
    encounters(chapter);
    rumours(chapter);
    for (const HexIndex h : chapter.hexes) hex(h);
    bundle_[library_->files[index]] = is_for_referee() ? sealed(text_) : text_;
    return std::move(bundle_);
  }

 private:
  [[nodiscard]] bool is_for_referee() const { return key_->audience == Audience::referee; }

  void paragraph(const std::string& markdown) {
    if (!markdown.empty()) text_ += markdown + "\n\n";
  }

  void aside(const std::string& text) {
    if (!text.empty()) paragraph("*" + as_markdown(text) + "*");
  }

  void entry(const Address& address, const std::string& text) {
    if (is_for_referee() && !address.row_key.empty()) text_ += marker(address, text) + (text.empty() ? "\n\n" : "\n");
    paragraph(as_markdown(text));
  }

  /// Links stand apart from the entries, so that those come back from an import as plain text.
  void see_also(const std::string& text, HexIndex home) {
    std::vector<std::string> links;
    std::set<HexIndex> linked;
    for (const Reference& reference : library_->references.in(text, home)) {
      if (!linked.insert(reference.hex).second) continue;
      const std::vector<Site>& sites = key_->hexes[reference.hex].sites;
      const bool is_label = parse_label(reference.phrase).has_value();
      const std::string name = is_label ? (sites.size() == 1 ? sites.front().title : "") : reference.phrase;
      links.emplace_back(trim(as_markdown(name) + " " + library_->link(reference.hex)));
    }
    if (!links.empty()) paragraph("See " + join(links, ", ") + ".");
  }

  void encounters(const Chapter& chapter) {
    if (chapter.encounters.empty()) return;
    text_ += fmt::format("## Encounters\n\n| d{} | Encounter | From |\n|--:|---|---|\n", die_of(chapter));
    for (const Encounter& row : chapter.encounters) {
      text_ += fmt::format("| {} | {} | {} |\n", rolls_of(row), on_one_line(row.text), library_->link(row.source));
    }
    text_ += "\n";
  }

  void rumours(const Chapter& chapter) {
    if (chapter.rumours.empty()) return;
    paragraph("## Rumours");
    int number = 0;
    for (const Rumour& rumour : chapter.rumours) {
      const std::string truth = rumour.is_true ? "*" + truth_of(rumour) + ".* " : "";
      text_
          .append(trim(
              fmt::format("{}. {} {}{}", ++number, on_one_line(rumour.text), truth, library_->link(rumour.target))))
          .append("\n");
    }
    text_ += "\n";
  }

  void hex(HexIndex h) {
    const KeyHex& hex = key_->hexes[h];
    paragraph("## " + key_->grid.label(h));
    aside(std::string(trim(ground_of(hex) + " " + listed(hex.facts))));
    see_also(hex.notes, h);
    entry({kHexesLayer, "notes", key_->grid.key(h)}, hex.notes);
    for (const Site& held : hex.sites) site(held, h);
  }

  void site(const Site& site, HexIndex h) {
    paragraph("### " + as_markdown(heading_of(site)));
    aside(listed(site.facts));
    see_also(site.text + "\n" + site.settlement_text, h);
    if (!site.settlement_text.empty() && site.settlement_key.empty()) paragraph(as_markdown(site.settlement_text));
    entry({kHexesLayer, column_of(site.slot) + "_text", key_->grid.key(h)}, site.text);
    if (!site.settlement_text.empty() && !site.settlement_key.empty())
      entry({"settlements", "text", site.settlement_key}, site.settlement_text);
    for (const Plan& plan : draw_plans(site)) level(site, h, plan);
  }

  void level(const Site& dungeon, HexIndex h, const Plan& plan) {
    const std::string picture =
        fmt::format("plans/{}-{}-{}.svg", key_->grid.label(h), name_of(dungeon.slot), plan.level);
    bundle_[picture] = plan.svg();
    paragraph(fmt::format("#### Level {0}\n\n![Plan of level {0}]({1})", plan.level, picture));
    if (plan.level == dungeon.rooms.front().level) aside(kPlanLegend);
    for (const Room& room : dungeon.rooms) {
      if (room.level != plan.level) continue;
      paragraph(std::string(trim(fmt::format("##### {}. {}", room.number, as_markdown(capitalised(room.name))))));
      aside(exits_of(dungeon, room));
      see_also(room.text, h);
      entry({"dungeon_rooms", "text", room.row_key}, room.text);
    }
  }

  const Library* library_;
  const WorldKey* key_;
  std::string text_;
  Bundle bundle_;
};

std::string index(const Library& library) {
  const WorldKey& key = *library.key;
  std::string text = "# " + as_markdown(key.title) + "\n\n";
  for (std::size_t c = 0; c < key.chapters.size(); ++c) {
    text += fmt::format("## [{}]({})\n\n", as_markdown(key.chapters[c].name), percent_encoded(library.files[c]));
    std::set<std::string> places;
    for (const HexIndex h : key.chapters[c].hexes) {
      for (const Site& site : key.hexes[h].sites) {
        if (site.name.empty()) continue;
        places.insert(fmt::format("- {}, {}: {}\n", as_markdown(capitalised(site.name)),
                                  as_markdown(fold(kind_of(site))), library.link(h)));
      }
    }
    for (const std::string& place : places) text += place;
    if (!places.empty()) text += "\n";
  }
  return key.audience == Audience::referee ? sealed(text) : text;
}

}  // namespace

Bundle markdown_key(const WorldKey& key) {
  const Library library(key);
  Bundle bundle{{std::string(kIndex) + ".md", index(library)}};
  for (Bundle& part :
       parallel_map(key.chapters.size(), [&](std::size_t c) { return ChapterWriter(library).write(c); }, 1)) {
    bundle.merge(part);
  }
  return bundle;
}

}  // namespace hexstock::publish
