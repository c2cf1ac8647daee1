#pragma once

#include "engine/pins.hpp"
#include "engine/request.hpp"

namespace hexstock::engine {

/// What the writers of `hexes` and of the other layers share. Each brings the rows of the scan up to date too.
struct Writing {
  Store* store = nullptr;
  Scan* scan = nullptr;
  const Request* request = nullptr;
  Report* report = nullptr;
  const Grid* grid = nullptr;
  Digest grid_digest = 0;
  const AdoptedLayer* adopted = nullptr;  ///< Null when no stage was asked, not even the grid.
  const Pins* pins = nullptr;
  bool is_complete = false;  ///< No stage is left out of date.

  /// The CRS to give a layer, or null when it has that one in the file already.
  [[nodiscard]] const Crs* new_crs(const LayerScan& layer) const {
    return layer.is_in_file && scan->written.grid.crs().wkt == grid->crs().wkt ? nullptr : &grid->crs();
  }
};

/// The layer, with no names for the columns that the file must go on lacking: put back empty, they would read as
/// cleared by hand.
Layer without(Layer layer, const std::set<std::string>& columns);

/// What the file needs for a row that the user added, if anything: this run's changes, or all of it after `undo`.
std::optional<RowChange> change_to_added_row(const LayerScan& layer, const OpenRow& row);

using ColumnSources = std::map<std::string, std::function<Cell(HexIndex)>>;

/// Brings `hexes` up to date. `sources` has the columns that may have changed, and `stale` those of stages that are on
/// and did not run.
void write_hexes(const Writing& writing, ColumnSources sources, const std::set<std::string>& stale);

/// Reads what the stages gave the hexes that have the user's work, for the history and the saved work. Call it last.
void read_hexes_back(const Writing& writing);

/// Brings another layer up to date with the `rows` that its stage gives now, after `fit_rows`.
void write_layer(const Writing& writing, LayerScan& layer, std::vector<Row> rows);

/// For a layer whose stage did not run: writes only this run's changes to the user's work.
void touch_up_layer(const Writing& writing, LayerScan& layer);

/// For a layer that no stage gives any more: drops it, unless it holds the user's work or a column of theirs.
void retire_layer(const Writing& writing, LayerScan& layer);

}  // namespace hexstock::engine
