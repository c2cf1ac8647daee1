#pragma once

#include "engine/runner.hpp"

namespace hexstock::engine {

/// What the writers of `hexes` and of the other layers share.
struct Writing {
  Store* store = nullptr;
  Survey* survey = nullptr;
  const Runner* runner = nullptr;
  const Request* request = nullptr;
  Report* report = nullptr;

  /// The CRS to give a layer that stands in the file, or null when it has it already.
  [[nodiscard]] const Crs* new_crs(const Sheet& sheet) const {
    const bool is_kept = sheet.has_ledger && sheet.missing.size() < sheet.layer.columns.size();
    return is_kept && survey->written.grid.crs().wkt == runner->grid().crs().wkt ? nullptr : &runner->grid().crs();
  }
};

using ColumnSources = std::map<std::string, std::function<Cell(HexIndex)>>;

/// Brings `hexes` up to date. `sources` has the columns of the stages that ran.
void write_hexes(const Writing& writing, ColumnSources sources);

/// Brings another layer up to date with the `rows` that its stage gives now.
void write_layer(const Writing& writing, Sheet& sheet, std::vector<Row> rows);

/// For a layer whose stage did not run: writes only what follows a rename or a renumbering.
void touch_up_layer(const Writing& writing, Sheet& sheet);

/// For a layer that no stage gives any more: drops it, unless it holds the user's work.
void retire_layer(const Writing& writing, Sheet& sheet);

}  // namespace hexstock::engine
