#pragma once

#include <array>
#include <string>

#include "text/gazetteer.hpp"
#include "text/noticeboard.hpp"

namespace hexstock::text {

/// The names that `HexFacts::find` knows of every hex, sorted. No column of the user's takes their place.
inline constexpr auto kHexFacts =
    std::to_array<std::string_view>({"biome", "dungeon", "label", "landform", "mood", "neighbour", "region", "river",
                                     "settlement", "species", "style", "terrain", "world"});

/// Those that say who holds a hex and lives in it. Where the world has no answer, a column of the user's may.
inline constexpr auto kPoliticalFacts =
    std::to_array<std::string_view>({"district", "faction", "inn", "innkeeper", "leader", "people", "realm", "ruler"});

/// What a prompt can ask about one slot of a scene. Nothing is looked up until it does.
class HexFacts final : public Facts {
 public:
  struct Sources {
    const Scene* scene;
    const Gazetteer* gazetteer;
    const Noticeboard* noticeboard;
    /// Facts that come before the scene's.
    const Facts* more = nullptr;
    /// Of the table row that the prompt belongs to.
    const OwnFacts* row = nullptr;
    bool veils_hidden = false;
  };

  HexFacts(Sources sources, HexIndex h, Slot slot) : sources_(sources), hex_(h), slot_(slot) {}

  [[nodiscard]] std::string_view find(std::string_view name) const override;
  [[nodiscard]] std::optional<Place> nearest(std::string_view kind, int within) const override;
  [[nodiscard]] std::optional<Place> published(Digest name, Publisher publisher, Dice dice) const override;

  /// How far off lies what was asked beyond `kHexFacts` and the prompt's own row. It is 0 for politics and own columns,
  /// and nothing when no more was asked.
  [[nodiscard]] std::optional<int> steps_looked() const { return steps_looked_; }
  /// Whether it was asked for what another hex's text has published.
  [[nodiscard]] bool has_read_notices() const { return has_read_notices_; }

 private:
  [[nodiscard]] std::string_view find_in_land(std::string_view name) const;
  [[nodiscard]] std::string_view find_in_politics(std::string_view name) const;
  [[nodiscard]] std::string_view find_own(const std::string& name) const;
  [[nodiscard]] std::string neighbour_label() const;

  Sources sources_;
  HexIndex hex_;
  Slot slot_;
  mutable std::string spelled_;  ///< Holds the last fact that had to be worked out.
  mutable std::optional<int> steps_looked_;
  mutable bool has_read_notices_ = false;
};

}  // namespace hexstock::text
