#include <fmt/core.h>

#include "core/names.hpp"
#include "publish/key/wording.hpp"
#include "publish/print/book.hpp"
#include "publish/scene/plan.hpp"

namespace hexstock::publish {
namespace {

class KeyWriter {
 public:
  KeyWriter(const Book& book, std::size_t index) : book_(book), key_(book.key), pages_(book.pages), index_(index) {}

  void write() {
    const Chapter& chapter = key_.chapters[index_];
    pages_.start_page(chapter.name, 0, {});
    rumours(chapter);
    encounters(chapter);
    heading("Key", fmt::format("key{}", index_));
    for (const HexIndex h : chapter.hexes) hex(h);
    for (const HexIndex h : chapter.hexes) {
      for (const Site& held : key_.hexes[h].sites) {
        if (!held.rooms.empty()) dungeon(held, h);
      }
    }
  }

 private:
  static constexpr double kIndent = 13;
  static constexpr double kRollsIndent = 32;

  [[nodiscard]] std::string rooms_anchor(const Site& site, HexIndex h) const {
    return key_.grid.label(h) + name_of(site.slot);
  }

  void heading(const std::string& title, const std::string& anchor) {
    pages_.add({.spans = {{title, kHeading}}, .space_above = 12, .room = 60, .anchor = anchor});
    pages_.bookmark(title, anchor, true);
  }

  void add_prose(std::vector<Span>& spans, std::string_view text, HexIndex home) const {
    std::size_t done = 0;
    for (const Reference& reference : book_.references.in(text, home)) {
      spans.push_back({std::string(text.substr(done, reference.at - done)), kBody});
      spans.push_back({reference.phrase, kLink, key_.grid.label(reference.hex)});
      done = reference.at + reference.phrase.size();
    }
    spans.push_back({std::string(text.substr(done)), kBody});
  }

  void table_row(const std::string& rolls, const std::string& text, const std::string& remark, HexIndex h) {
    std::vector<Span> spans{{text, kBody}, {remark.empty() ? " " : " " + remark + ". ", kAside}};
    if (h != kNoHex) spans.push_back({key_.grid.label(h), kLink, key_.grid.label(h)});
    pages_.add({.spans = std::move(spans), .space_above = 2, .indent = kRollsIndent, .in_margin = {rolls, kBold}});
  }

  void rumours(const Chapter& chapter) {
    if (chapter.rumours.empty()) return;
    heading(fmt::format("Rumours (d{})", chapter.rumours.size()), fmt::format("rumours{}", index_));
    int face = 0;
    for (const Rumour& rumour : chapter.rumours)
      table_row(std::to_string(++face), rumour.text, truth_of(rumour), rumour.target);
  }

  void encounters(const Chapter& chapter) {
    if (chapter.encounters.empty()) return;
    heading(fmt::format("Encounters (d{})", die_of(chapter)), fmt::format("encounters{}", index_));
    for (const Encounter& row : chapter.encounters) table_row(rolls_of(row), row.text, "", row.source);
  }

  void hex(HexIndex h) {
    const KeyHex& hex = key_.hexes[h];
    const std::string label = key_.grid.label(h);
    pages_.add({.spans = {{label + "  ", kBold}, {std::string(trim(ground_of(hex) + " " + listed(hex.facts))), kAside}},
                .space_above = 5,
                .room = hex.sites.empty() ? 0.0 : 58.0,
                .anchor = label,
                .guide = label});
    for (const Site& held : hex.sites) site(held, h);
    if (hex.notes.empty()) return;
    std::vector<Span> spans{{"Notes. ", kBold}};
    add_prose(spans, hex.notes, h);
    pages_.add({.spans = std::move(spans), .space_above = 1.5, .indent = kIndent});
  }

  void site(const Site& site, HexIndex h) {
    Lettering coloured = kBold;
    coloured.colour = site.slot == Slot::hidden ? kSecret : site_icon(site.category).colour;
    std::vector<Span> spans{{heading_of(site) + ". ", coloured}};
    add_prose(spans, trim(body_of(site) + " " + site.settlement_text), h);

    pages_.add({.spans = std::move(spans), .space_above = 1.5, .indent = kIndent, .icon = &site_icon(site.category)});
    if (!site.facts.empty()) pages_.add({.spans = {{listed(site.facts), kAside}}, .indent = kIndent});
    if (site.rooms.empty()) return;
    // On a line of its own, the number cannot move the pages that the rehearsal found.
    const std::string anchor = rooms_anchor(site, h);
    const std::string rooms = counted(static_cast<std::int64_t>(site.rooms.size()), "room");
    pages_.add(
        {.spans = {{fmt::format("{}, on page {}.", rooms, pages_.page_of(anchor)), kLink, anchor}}, .indent = kIndent});
  }

  void level(const Plan& plan) {
    constexpr double kCaption = 24;
    const double scale = std::min({0.62, pages_.column_width() / plan.size.x, 0.6 * pages_.size().y / plan.size.y});
    pages_.add_figure(kCaption + (plan.size.y * scale), [&] {
      book_.canvas.write({fmt::format("LEVEL {}", plan.level),
                          {.pixels = 9, .colour = kBorder, .is_bold = true, .spacing = 1, .has_halo = false}},
                         {0, 16});
      book_.canvas.moved({(pages_.column_width() - (plan.size.x * scale)) / 2, kCaption}, scale, [&] {
        book_.canvas.draw(plan.shapes);
        for (const PlanText& text : plan.texts) {
          book_.canvas.write(
              {text.text, {.pixels = text.size, .colour = text.colour, .is_bold = true, .has_halo = false}}, text.at,
              0.5);
        }
      });
    });
  }

  void dungeon(const Site& site, HexIndex h) {
    const std::string label = key_.grid.label(h);
    add_title(book_, site.title, fmt::format("{} in hex {}, page {}.", kind_of(site), label, pages_.page_of(label)));
    pages_.anchor(rooms_anchor(site, h));
    pages_.bookmark(site.title, rooms_anchor(site, h), true);
    std::vector<Span> opening{{"", kBody}};
    add_prose(opening, body_of(site), h);
    pages_.add({.spans = std::move(opening)});
    pages_.add({.spans = {{kPlanLegend, kAside}}, .space_above = 3});
    for (const Plan& plan : draw_plans(site)) {
      level(plan);
      for (const Room& room : site.rooms) {
        if (room.level != plan.level) continue;
        std::vector<Span> spans{{title_of(room) + " ", kBold}};
        add_prose(spans, room.text, h);
        spans.push_back({" " + exits_of(site, room), kAside});
        pages_.add({.spans = std::move(spans), .space_above = 3});
      }
    }
  }

  const Book& book_;
  const WorldKey& key_;
  Pages& pages_;
  std::size_t index_;
};

}  // namespace

void add_key(const Book& book, std::size_t chapter) { KeyWriter(book, chapter).write(); }

}  // namespace hexstock::publish
