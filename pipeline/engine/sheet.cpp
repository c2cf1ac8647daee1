#include "engine/sheet.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <unordered_map>

#include "engine/hex_identity.hpp"
#include "engine/missing_in_r.hpp"

namespace hexstock::engine {
namespace {

/// Compares the rows of one scan with the ledger.
class Comparison {
 public:
  Comparison(Sheet& sheet, const std::vector<std::string>& scanned) : sheet_(&sheet) {
    for (const std::string& name : scanned) {
      const auto position = position_of(sheet.layer, name);
      const Column* column = position ? &sheet.layer.columns[*position] : nullptr;
      Track& track = tracks_.emplace_back(Track{.column = column});
      if (column == nullptr) continue;
      track.marks = &sheet.ledger.marks[column->name];
      track.is_lock = name == kLocked;
      track.has_real_na = has_real_na(*track.marks);
    }
  }

  void compare(std::size_t row, const ScannedRow& scanned) {
    sheet_->fids[row] = scanned.fid;
    for (std::size_t c = 0; c < tracks_.size(); ++c) {
      const Track& track = tracks_[c];
      const Mark last = track.marks == nullptr || track.marks->empty() ? kNullMark : (*track.marks)[row];
      const Mark now = track.is_lock ? lock_mark(row, scanned.cells[c]) : mark_of(scanned.cells[c]);
      if (now == last) continue;
      reconsider(row, scanned.fid, track, scanned.cells[c], last, now);
    }
    if (sheet_->is_hexes() || sheet_->layer.geometry == GeometryType::none) return;
    const Mark shape = mark_of(scanned.geometry);
    if (shape != sheet_->ledger.mark(kGeometry, row)) note_edit(row, kGeometry, shape);
  }

 private:
  struct Track {
    const Column* column;  ///< Null for a column that the user added.
    const std::vector<Mark>* marks = nullptr;
    bool is_lock = false;
    bool has_real_na = false;  ///< As a column of country codes has.
  };

  /// A cell whose mark differs is an edit, unless a program has only saved the same value in its own way.
  void reconsider(std::size_t row, Fid fid, const Track& track, const CellView& cell, Mark last, Mark now) {
    const Column* column = track.column;
    if (is_missing_integer(cell) || (cell == CellView{kMissingInR} && (last == kNullMark || !track.has_real_na))) {
      if (column != nullptr && !column->is_brought) note_stray(fid, *column);
      now = kNullMark;
    } else if (column != nullptr && !track.is_lock && mark_of(conform(to_cell(cell), column->type)) == last) {
      return;
    }
    if (now != last) note_difference(row, column, now);
  }

  void note_stray(Fid fid, const Column& column) {
    std::vector<RowChange>& strays = sheet_->strays;
    if (strays.empty() || strays.back().fid != fid) strays.push_back({.fid = fid});
    strays.back().cells.emplace_back(&column - sheet_->layer.columns.data(), Cell{});
  }

  Mark lock_mark(std::size_t row, const CellView& cell) {
    const bool ticked = !is_missing_integer(cell) && is_ticked(to_cell(cell));
    if (ticked) sheet_->ticked.insert(row);
    return mark_of(CellView{std::int64_t{ticked ? 1 : 0}});
  }

  void note_difference(std::size_t row, const Column* column, Mark mark) {
    if (column == nullptr) {
      sheet_->kept.try_emplace(row);
    } else if (is_users(*column)) {
      sheet_->kept[row].pinned.insert(column->name);
    } else if (column->name != kRowKey) {
      if (sheet_->layer.name == kRegionsLayer && column->name == "name") {
        sheet_->former_names[row] = sheet_->ledger.mark(column->name, row);
      }
      note_edit(row, column->name, mark);
    }
  }

  void note_edit(std::size_t row, const std::string& column, Mark mark) {
    std::vector<Mark>& marks = sheet_->ledger.marks[column];
    marks.resize(sheet_->fids.size(), kNullMark);
    marks[row] = mark;
    sheet_->changed_marks.insert(column);
    sheet_->fresh_edits[row].insert(column);
  }

  Sheet* sheet_;
  std::vector<Track> tracks_;
};

/// Gives the ledger's row for a scanned one, or a number past its end.
using RowFinder = std::function<std::size_t(const ScannedRow&)>;

RowFinder find_by_row_key(const Sheet& sheet, const std::vector<std::string>& scanned) {
  const auto at = static_cast<std::size_t>(std::ranges::find(scanned, kRowKey) - scanned.begin());
  if (at == scanned.size()) {
    throw Error(
        fmt::format("the layer {} has lost its {} column, by which a rerun knows its rows. Rename or delete the "
                    "layer, and it will be written anew.",
                    sheet.layer.name, kRowKey));
  }
  std::unordered_map<std::string_view, std::size_t> rows(sheet.ledger.keys.size());
  for (const std::string& key : sheet.ledger.keys) rows.emplace(key, &key - sheet.ledger.keys.data());
  return [at, rows = std::move(rows)](const ScannedRow& row) {
    const auto* key = std::get_if<std::string_view>(&row.cells[at]);
    const auto found = key != nullptr ? rows.find(*key) : rows.end();
    return found == rows.end() ? SIZE_MAX : found->second;
  };
}

/// A column that the ledger has and no stage declares came with an adopted grid, or from a later release.
void account_for_other_columns(Sheet& sheet) {
  for (const auto& [name, marks] : sheet.ledger.marks) {
    if (name == kGeometry || position_of(sheet.layer, name)) continue;
    if (!sheet.is_hexes()) {
      throw Error(fmt::format("a newer Hexstock wrote the column {} of {}. The world was left alone. Upgrade Hexstock.",
                              name, sheet.layer.name));
    }
    sheet.layer.columns.push_back({.name = name, .is_brought = true});
  }
}

void note_missing_columns(Sheet& sheet, const std::vector<std::string>& present) {
  for (const Column& column : sheet.layer.columns) {
    const auto is_it = [&](const std::string& name) { return same_name(name, column.name); };
    if (std::ranges::any_of(present, is_it)) continue;
    sheet.missing.insert(column.name);
    sheet.ledger.marks[column.name].clear();
    sheet.changed_marks.insert(column.name);
  }
}

}  // namespace

Sheet compare_with_ledger(const Store& store, const Layer& layer, const Grid& grid) {
  Sheet sheet{.layer = layer};
  auto ledger = load_ledger(store, layer.name, grid);
  if (!ledger) return sheet;
  sheet.has_ledger = true;
  sheet.ledger = std::move(*ledger);
  sheet.fids.assign(sheet.is_hexes() ? grid.size() : sheet.ledger.keys.size(), kNoFid);
  account_for_other_columns(sheet);
  const std::vector<std::string> present = store.columns(layer.name);
  note_missing_columns(sheet, present);
  if (present.empty()) return sheet;
  sheet.is_in_file = true;

  const RowFinder find = sheet.is_hexes() ? RowFinder(HexIdentity(grid, present)) : find_by_row_key(sheet, present);
  Comparison comparison(sheet, present);
  store.scan(layer.name, present, !sheet.is_hexes(), [&](const ScannedRow& scanned) {
    // Of two rows with one key, the later is the user's copy.
    const std::size_t row = find(scanned);
    if (row < sheet.fids.size() && sheet.fids[row] == kNoFid) {
      comparison.compare(row, scanned);
    } else {
      sheet.added.push_back({.frozen = true, .fid = scanned.fid});
    }
  });
  for (std::size_t row = 0; row < sheet.fids.size(); ++row) {
    if (sheet.fids[row] == kNoFid) sheet.fresh_edits[row] = {kDeleted};
  }
  return sheet;
}

void fetch_kept_rows(const Store& store, Sheet& sheet) {
  std::vector<KeptRow*> rows;
  std::vector<std::size_t> numbers;
  for (auto& [row, kept] : sheet.kept) {
    kept.fid = sheet.fids[row];
    rows.push_back(&kept);
    numbers.push_back(row);
  }
  for (KeptRow& added : sheet.added) rows.push_back(&added);
  if (rows.empty()) return;
  std::vector<Fid> fids(rows.size());
  std::ranges::transform(rows, fids.begin(), &KeptRow::fid);
  std::vector<std::string> columns;
  columns.reserve(sheet.layer.columns.size());
  for (const Column& column : sheet.layer.columns) {
    columns.push_back(sheet.missing.contains(column.name) ? "" : column.name);
  }

  std::size_t next = 0;
  store.fetch(sheet.layer.name, columns, fids, [&](const ScannedRow& scanned) {
    for (std::size_t c = 0; c < columns.size(); ++c) {
      const bool stands_for_null =
          is_missing_integer(scanned.cells[c]) || (scanned.cells[c] == CellView{kMissingInR} && next < numbers.size() &&
                                                   sheet.ledger.mark(columns[c], numbers[next]) == kNullMark);
      rows[next]->cells.push_back(stands_for_null ? Cell{} : to_cell(scanned.cells[c]));
    }
    ++next;
  });
}

void write_cells(Store& store, const Layer& layer, std::vector<RowChange> changes) {
  if (changes.empty()) return;
  Layer touched{.name = layer.name};
  std::map<std::size_t, std::size_t> positions;
  for (RowChange& change : changes) {
    for (auto& [position, cell] : change.cells) {
      const auto [narrowed, is_new] = positions.try_emplace(position, touched.columns.size());
      if (is_new) touched.columns.push_back(layer.columns[position]);
      position = narrowed->second;
    }
  }
  const auto writer = store.write(touched, nullptr);
  writer->write(changes);
  writer->finish();
}

}  // namespace hexstock::engine
