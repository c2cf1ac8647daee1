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

  /// The CRS to give a layer, or null when it stands in the file with that one already.
  [[nodiscard]] const Crs* new_crs(const Sheet& sheet) const {
    const Crs& crs = runner->grid().crs();
    return sheet.is_in_file && survey->written.grid.crs().wkt == crs.wkt ? nullptr : &crs;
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
