#pragma once

#include <map>
#include <mutex>
#include <optional>
#include <string>
#include <vector>

#include "text/hex_tree.hpp"
#include "text/scene.hpp"

namespace hexstock::text {

/// The one kind of place that a landmark finds even when it is hidden.
inline constexpr std::string_view kAnyDungeon = "dungeon";

/// The hexes that have something, slot by slot. They are indexed when first asked for, on any thread.
class Whereabouts {
 public:
  struct Site {
    HexIndex hex;
    Slot slot;
    int distance;
  };

  void add(HexIndex h, Slot slot) { hexes_[slot].push_back(h); }
  /// In another hex. A landmark sees only landmarks.
  [[nodiscard]] std::optional<Site> nearest(const Grid& grid, HexIndex from, Slot seen_from, int within) const;

 private:
  mutable std::once_flag indexed_;
  PerSlot<std::vector<HexIndex>> hexes_;
  mutable PerSlot<HexTree> trees_;
};

Place place_of(std::string_view name, const Grid& grid, HexIndex from, HexIndex to);

/// How texts point to a site that has no name: "the toll bridge", or else "the lair".
std::string title_of(const Entry& entry);

/// The sites of a scene: what each is called, and which of a kind is nearest.
class Gazetteer {
 public:
  explicit Gazetteer(const Scene& scene);

  // Null when the slot has none.
  [[nodiscard]] const Dungeon* dungeon(HexIndex h, Slot slot) const;
  [[nodiscard]] const Settlement* settlement(HexIndex h, Slot slot) const;

  [[nodiscard]] std::string_view name(HexIndex h, Slot slot) const;
  /// `kind` is a folded category, subcategory or entry id, or else a kind of character.
  [[nodiscard]] std::optional<Place> nearest(std::string_view kind, HexIndex from, Slot seen_from, int within) const;
  /// Sorted.
  [[nodiscard]] std::vector<std::string> kinds() const;

  /// Of all that `name` and `nearest` take from a hex, but for its settlements, dungeons and characters.
  [[nodiscard]] Digest digest_of_sites(HexIndex h) const;
  /// Of which of its own words `nearest` takes for kinds of site.
  [[nodiscard]] Digest digest_of_words() const;

 private:
  struct Sort {
    std::string title;
    std::vector<Whereabouts*> kinds;
    Digest digest = 0;
  };

  Sort sort_of(std::string title, std::initializer_list<std::string_view> kinds);
  /// Null for an empty slot.
  [[nodiscard]] const Sort* sort_at(HexIndex h, Slot slot) const;
  void gather_sites() const;
  [[nodiscard]] std::optional<Place> nearest_character(std::string_view kind, HexIndex from, Slot seen_from,
                                                       int within) const;

  const Scene* scene_;
  std::map<std::string, Whereabouts, std::less<>> kinds_;
  std::vector<Sort> entries_;
  std::vector<Sort> categories_;
  mutable std::once_flag gathered_;
  mutable std::map<std::string_view, Whereabouts> characters_;
  mutable std::once_flag met_;
};

}  // namespace hexstock::text
