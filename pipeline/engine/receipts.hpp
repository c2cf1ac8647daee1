#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/costly_cells.hpp"
#include "engine/checksum.hpp"

namespace hexstock::engine {

/// For a column of costly cells: a digest for each hex, which says that some basis gave a cell of some checksum.
/// That stays true whatever is done to the cell, so no edit, lock or undo has to tell the receipts.
class Receipts {
 public:
  /// The bases of `cells` must cover all that the cells depend on.
  Receipts(const Store& store, const Column& column, CostlyCells cells, HexIndex hexes);

  /// Whether the hex would get a cell with this checksum.
  [[nodiscard]] bool vouch_for(HexIndex h, Checksum checksum) const;
  /// Makes the hex's cell, and keeps its receipt. Several threads may, for different hexes.
  Cell make(HexIndex h);
  void save(Store& store) const;

 private:
  struct Stored {
    std::vector<Checksum> receipts;
    std::vector<CostlyCells::Level> levels;

    void serialise(auto& io) { io(receipts, levels); }
  };

  std::string record_;
  ColumnType type_;
  CostlyCells cells_;
  Stored stored_;
};

}  // namespace hexstock::engine
