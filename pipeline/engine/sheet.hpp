#pragma once

#include <map>
#include <set>
#include <string>
#include <vector>

#include "engine/ledger.hpp"
#include "engine/schema.hpp"

namespace hexstock::engine {

/// A row that holds some of the user's work, and so must outlast the run.
struct KeptRow {
  std::set<std::string> pinned;  ///< Columns that the run must leave alone.
  bool frozen = false;
  Fid fid = kNoFid;
  std::vector<Cell> cells;  ///< In the order of the layer's columns.
  /// The cells that differ from the file, because they follow a renamed region or a renumbered hex.
  std::set<std::size_t> followed;
};

/// One layer as it stands in the file, compared with its ledger. Rows are numbered as in the ledger.
struct Sheet {
  Layer layer;
  bool has_ledger = false;
  bool is_in_file = false;  ///< It has a ledger, and the user has not dropped it.
  Ledger ledger;
  std::set<std::string> changed_marks;  ///< Columns of the ledger that need saving.
  std::set<std::string> missing;        ///< Columns that the file lacks: all of them when the layer was dropped.

  std::vector<Fid> fids;  ///< kNoFid for a row that is not in the file.
  /// The columns of each row that were edited since the ledger was saved.
  std::map<std::size_t, std::set<std::string>> fresh_edits;
  std::set<std::size_t> ticked;  ///< Rows whose `locked` is set.
  /// The mark that the name of each freshly renamed region had.
  std::map<std::size_t, Mark> former_names;

  /// Makes NULL again the empty cells that R saved as "NA" or -2147483648, which a style would take for a value.
  std::vector<RowChange> strays;

  std::map<std::size_t, KeptRow> kept;
  std::vector<KeptRow> added;  ///< Rows of the user's own.

  [[nodiscard]] bool is_hexes() const { return layer.name == kHexesLayer; }
  [[nodiscard]] const Column* owner_column() const {
    const auto owner = position_of(layer, layer.owner);
    return owner ? &layer.columns[*owner] : nullptr;
  }
  [[nodiscard]] bool is_owned_by_hexes() const {
    return is_hexes() || (owner_column() != nullptr && owner_column()->type == ColumnType::hex_id);
  }
};

/// Reads a layer and finds what differs from its ledger. `grid` is the written one.
Sheet compare_with_ledger(const Store& store, const Layer& layer, const Grid& grid);

/// Reads the cells of the kept and added rows.
void fetch_kept_rows(const Store& store, Sheet& sheet);

/// Changes cells of standing rows. Other columns that the file lacks stay away: put back empty, they would read as
/// cleared by hand.
void write_cells(Store& store, const Layer& layer, std::vector<RowChange> changes);

}  // namespace hexstock::engine
