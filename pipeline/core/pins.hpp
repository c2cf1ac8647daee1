#pragma once

#include <map>
#include <string>
#include <vector>

#include "core/cell.hpp"
#include "core/dice.hpp"
#include "core/geometry.hpp"
#include "core/key.hpp"
#include "core/layer.hpp"

namespace hexstock {

// The user's work, as inputs to stages. The writer never overwrites a pinned cell, whatever a stage gives.
// A stage reads pins so that what it makes, and what comes after, agrees with them.

/// The pinned cells of one column of `hexes`: edited, cleared (NULL), locked, or given by an adopted grid.
using HexPins = std::map<HexIndex, Cell>;

struct RowEdit {
  /// The pinned cells by column. A frozen row has all of its cells here.
  std::map<std::string, Cell> cells;
  bool deleted = false;
  /// Its owner is locked, or its family is frozen.
  bool frozen = false;
  /// The hex that owns it, in a layer that hexes own.
  HexIndex hex = kNoHex;

  [[nodiscard]] const Cell* find(const std::string& column) const {
    const auto found = cells.find(column);
    return found == cells.end() ? nullptr : &found->second;
  }
  void serialise(auto& io) { io(cells, deleted, frozen, hex); }
};

/// The rows of one layer that the user edited, deleted or locked, by row key.
using RowPins = std::map<std::string, RowEdit>;

/// How often each hex was rerolled.
struct Rerolls {
  std::map<HexIndex, int> counts;

  /// The dice for that hex's entries and texts.
  [[nodiscard]] Dice apply(Dice dice, HexIndex h) const {
    const auto found = counts.find(h);
    return found == counts.end() ? dice : dice.with("reroll").with(found->second);
  }
  void serialise(auto& io) { io(counts); }
};

/// What an adopted grid brings. Columns that `hexes` has too become pins, and the others are added to it.
struct Givens {
  struct Values {
    std::string column;  ///< In the user's spelling.
    ColumnType type = ColumnType::text;
    std::vector<Cell> cells;  ///< One for each hex. NULL leaves the cell to the stages.

    void serialise(auto& io) { io(column, type, cells); }
  };
  std::vector<Values> columns;
  std::vector<Ring> outlines;  ///< The user's own corners for each hex.

  void serialise(auto& io) { io(columns, outlines); }
};

/// Names the pins of a column of `hexes`: `f(PinsOf{"biome"}, biome_pins)` fills an `In<HexPins>`.
struct PinsOf {
  std::string column;
};

/// Names the edited rows of a layer: `f(EditsOf{"dungeons"}, edits)` fills an `In<RowPins>`.
struct EditsOf {
  std::string layer;
};

namespace key {
inline constexpr Key<Rerolls> rerolls{"rerolls"};
inline constexpr Key<Givens> givens{"givens"};
/// The `Grid::key` of each hex that the user deleted, sorted.
inline constexpr Key<std::vector<std::string>> deleted_hexes{"deleted hexes"};
}  // namespace key

}  // namespace hexstock
