#include <fmt/core.h>

#include <algorithm>
#include <unordered_set>

#include "engine/areas.hpp"
#include "engine/locks.hpp"
#include "engine/regrid.hpp"
#include "engine/site_changes.hpp"
#include "engine/writing.hpp"

namespace hexstock::engine {
namespace {

/// Whether the user's work keeps the row in the file, even when no stage gives it.
bool stays(const OpenRow& row) {
  return !row.is_deleted() && !row.edits.contains(kAreaLock) && (row.is_locked || !row.edits.empty());
}

/// Merges a stage's rows with the user's work and the file, into the changes to make and the next baseline.
class LayerMerge {
 public:
  LayerMerge(const Writing& writing, LayerScan& layer)
      : writing_(writing),
        scan_(writing.scan),
        layer_(&layer),
        columns_(&layer.layer.columns),
        locked_by_edits_(owners_locked_by_edits(*writing.scan, layer)),
        is_met_(layer.fids.size()) {
    const auto track = [&](const std::string& column, bool is_tracked) {
      last_.push_back(is_tracked ? &layer.baseline.open(column) : nullptr);
      next_.push_back(is_tracked ? &baseline_.open(column) : nullptr);
    };
    for (const Column& column : *columns_) track(column.name, !is_users(column) || column.name == kLocked);
    track(kGeometry, true);
    for (const Column& column : *columns_) renames_.push_back(scan_->renames_in(layer, column));
  }

  void add_generated(std::vector<Row>& rows) {
    for (Row& row : rows) add_fitted(std::move(row));
  }

  /// Adds the rows that no stage gave and the user's work keeps. Returns how many edited ones are left over.
  std::int64_t add_the_rest() {
    std::int64_t left_over = 0;
    for (auto& [key, open] : layer_->rows) {
      if (key.starts_with(kOwnRow) || emitted_.contains(&open)) continue;
      if (!stays(open)) {
        open.now.clear();
        continue;
      }
      const bool shows_saved = !open.is_locked && !open.cells.empty() && (open.just_edited.empty() || open.is_restored);
      if (!open.is_locked) open.is_left_over = true;
      if (!open.is_locked) ++left_over;
      emit_open(
          key, open,
          shows_saved ? Row{key, saved_shape(open, *writing_.grid), open.cells} : Row{key, open.shape_now, open.now});
    }
    return left_over;
  }

  /// Adds every row as it is in the file, with this run's changes to the work.
  void add_stored() {
    for (std::size_t row = 0; row < is_met_.size(); ++row) {
      if (!layer_->rows.contains(layer_->baseline.keys()[row])) carry_over(row);
    }
    for (auto& [key, open] : layer_->rows) {
      if (!key.starts_with(kOwnRow) && open.fid != kNoFid) emit_open(key, open, {key, open.shape_now, open.now});
    }
  }

  /// Columns that the file lacks come back only with the rows of their stage.
  void write(bool has_generated_rows) {
    add_users_rows();
    for (std::size_t row = 0; row < is_met_.size(); ++row) {
      if (!is_met_[row] && layer_->fids[row] != kNoFid) erase(row);
    }
    RowCounts& counts = writing_.report->layers[layer_->layer.name];
    counts.added = std::ranges::count(changes_, kNoFid, &RowChange::fid);
    counts.changed = std::ssize(changes_) - counts.added;
    counts.removed = std::ssize(gone_);
    std::ranges::move(pair_moves(std::move(sites_)), std::back_inserter(writing_.report->sites));
    if (writing_.request->dry_run) return;
    const Crs* crs = writing_.new_crs(*layer_);
    if (counts.total() > 0 || (has_generated_rows && (crs != nullptr || !layer_->missing.empty()))) {
      const auto writer =
          writing_.store->write(has_generated_rows ? layer_->layer : without(layer_->layer, layer_->missing), crs);
      for (const Fid fid : gone_) writer->erase(fid);
      written_.inserted = writer->write(changes_);
      writer->finish();
    }
    auto next = written_.inserted.begin();
    for (const std::size_t row : new_rows_) written_.fids[row] = *next++;
    layer_->written = std::move(written_);
    save();
  }

 private:
  void add_fitted(Row row) {
    const auto found = layer_->rows.find(row.key);
    OpenRow* open = found != layer_->rows.end() ? &found->second : nullptr;
    if (open != nullptr && open->is_deleted()) return;
    const std::string owner = open != nullptr && open->is_locked ? open->owner : owner_of(row);
    if (open != nullptr && open->is_locked) {
      // Only a column that the file lacks takes the stage's value.
      for (std::size_t c = 0; c < row.cells.size(); ++c) {
        if (!layer_->missing.contains((*columns_)[c].name)) row.cells[c] = open->now[c];
      }
      row.geometry = open->shape_now;
      lay_edits_over(row, *open);
    } else {
      if (open != nullptr) lay_edits_over(row, *open);
      if (is_kept_out(row, owner)) return;
      if (open != nullptr) open->is_left_over = false;
    }
    emit(std::move(row), owner, open);
  }

  void lay_edits_over(Row& row, const OpenRow& open) const {
    row.cells.resize(columns_->size());
    for (const auto& [column, value] : open.edits) {
      if (column == kGeometry) row.geometry = shape_in(value);
      if (const auto position = position_of(layer_->layer, column)) row.cells[*position] = value;
    }
  }

  [[nodiscard]] const Cell& owner_cell(const Row& row) const {
    static const Cell none;
    const Column* column = layer_->owner_column();
    return column != nullptr ? row.cells[column - columns_->data()] : none;
  }

  [[nodiscard]] std::string owner_of(const Row& row) {
    if (layer_->has_areas()) return row.key;
    const Cell& cell = owner_cell(row);
    if (is_null(cell)) return "";
    if (layer_->is_owned_by_hexes()) {
      const HexIndex h = writing_.grid->index_of_id(to_integer(cell).value_or(0));
      return h == kNoHex ? "" : writing_.grid->key(h);
    }
    const auto [known, is_new] = area_keys_.try_emplace(checksum_of(cell));
    if (is_new) known->second = key_of_area(*scan_->areas_named_in(*layer_, *layer_->owner_column()), known->first);
    return known->second;
  }

  [[nodiscard]] bool is_kept_out(const Row& row, const std::string& owner) const {
    const auto second =
        layer_->layer.second_owner.empty() ? std::nullopt : position_of(layer_->layer, layer_->layer.second_owner);
    return locked_by_edits_.contains(owner) ||
           is_owner_locked(*scan_, *layer_, row.key, owner, checksum_of(owner_cell(row))) ||
           (second && is_second_owner_locked(*scan_, *layer_, checksum_of(row.cells[*second])));
  }

  [[nodiscard]] Checksum last(std::size_t c, std::size_t row) const {
    return last_[c] == nullptr || last_[c]->empty() ? kNullChecksum : (*last_[c])[row];
  }

  /// Rows mostly come in the order of the last run, which spares looking them up.
  [[nodiscard]] std::size_t stored_row_of(const std::string& key) const {
    const std::vector<std::string>& keys = layer_->baseline.keys();
    return likely_row_ < keys.size() && keys[likely_row_] == key ? likely_row_ : scan_->row_of(*layer_, key);
  }

  void emit_open(const std::string& key, OpenRow& open, Row row) {
    lay_edits_over(row, open);
    row.key = key;
    emit(std::move(row), open.owner, &open);
  }

  void emit(Row row, const std::string& owner, OpenRow* open) {
    const std::size_t stored = open != nullptr ? open->stored : stored_row_of(row.key);
    if (stored != kNoRow) likely_row_ = stored + 1;
    RowChange change{.fid = open != nullptr ? open->fid : (stored != kNoRow ? layer_->fids[stored] : kNoFid)};
    const bool is_known = stored != kNoRow && change.fid != kNoFid;
    if (is_known) is_met_[stored] = true;
    row.cells[position_of(layer_->layer, kRowKey).value()] = row.key;
    if (!is_known || layer_->baseline.keys()[stored] != row.key) note_site(row, owner, is_known ? stored : kNoRow);
    if (open != nullptr) remember(row, owner, *open);
    if (change.fid == kNoFid) new_rows_.push_back(written_.fids.size());
    written_.fids.push_back(change.fid);
    baseline_.add_row(std::move(row.key), owner);
    for (std::size_t c = 0; c < row.cells.size(); ++c) {
      if (is_users((*columns_)[c])) {
        add_users_cell(c, open, change);
        continue;
      }
      next_[c]->push_back(checksum_of(row.cells[c]));
      if (!is_known || next_[c]->back() != last(c, stored)) change.cells.emplace_back(c, std::move(row.cells[c]));
    }
    next_.back()->push_back(checksum_of(row.geometry));
    // A row that the user added keeps its shape as their program saved it.
    const bool is_as_drawn = !is_known && change.fid != kNoFid && open->edits.contains(kGeometry);
    if (is_known ? next_.back()->back() != last(row.cells.size(), stored) : !is_as_drawn) {
      change.geometry = std::move(row.geometry);
    }
    if (!change.cells.empty() || change.geometry) changes_.push_back(std::move(change));
  }

  void add_users_cell(std::size_t c, const OpenRow* open, RowChange& change) const {
    const std::string& name = (*columns_)[c].name;
    const Cell first = blank_in((*columns_)[c]);
    if (next_[c] != nullptr) next_[c]->push_back(checksum_of(first));
    const bool is_due = change.fid == kNoFid || layer_->missing.contains(name);
    if (!is_due && (open == nullptr || !open->unwritten.contains(name))) return;
    change.cells.emplace_back(c, open != nullptr && open->edits.contains(name) ? open->edits.at(name) : first);
  }

  /// An edited row is saved as it is once every stage has taken up the edit, and no later run changes that.
  void remember(const Row& row, const std::string& owner, OpenRow& open) {
    emitted_.insert(&open);
    const bool is_due = !open.just_edited.empty() || !open.pending.empty() || open.cells.empty();
    if (is_due && (writing_.is_complete || !open.just_edited.empty() || open.cells.empty())) {
      const bool takes_result = writing_.is_complete || open.now.empty();
      open.cells = takes_result ? row.cells : open.now;
      open.shape = takes_result ? row.geometry : open.shape_now;
      open.shape_size = 0;
    }
    open.now = row.cells;
    open.shape_now = row.geometry;
    open.owner = owner;
  }

  void carry_over(std::size_t row) {
    is_met_[row] = true;
    baseline_.add_row(layer_->baseline.keys()[row], layer_->baseline.owners()[row]);
    RowChange change{.fid = written_.fids.emplace_back(layer_->fids[row])};
    for (std::size_t c = 0; c < next_.size(); ++c) {
      if (next_[c] == nullptr) continue;
      next_[c]->push_back(last(c, row));
      if (c >= renames_.size() || !renames_[c].contains(last(c, row))) continue;
      change.cells.emplace_back(c, renames_[c].at(last(c, row)));
      next_[c]->back() = checksum_of(change.cells.back().second);
    }
    if (!change.cells.empty()) changes_.push_back(std::move(change));
  }

  void add_users_rows() {
    for (auto row = layer_->rows.lower_bound({kOwnRow}); row != layer_->rows.end() && row->first[0] == kOwnRow; ++row) {
      if (auto change = change_to_added_row(*layer_, row->second)) changes_.push_back(std::move(*change));
      if (row->second.edits.empty() && row->second.fid != kNoFid) gone_.push_back(row->second.fid);
    }
  }

  [[nodiscard]] bool reports_sites() const {
    return layer_->is_in_file && !layer_->layer.site.category.empty() && layer_->layer.geometry == GeometryType::point;
  }

  [[nodiscard]] std::string stored_place(std::size_t row) const {
    return scan_->name_of(scan_->hexes(), layer_->baseline.owners()[row]);
  }

  void note_site(const Row& row, const std::string& owner, std::size_t stored) {
    const HexIndex h = reports_sites() ? writing_.grid->find(owner) : kNoHex;
    if (h == kNoHex) return;
    sites_.push_back({layer_->layer.name, to_text(row.cells[position_of(layer_->layer, "name").value()]),
                      stored != kNoRow ? stored_place(stored) : "", writing_.grid->label(h)});
  }

  void erase(std::size_t row) {
    gone_.push_back(layer_->fids[row]);
    if (!reports_sites() || layer_->missing.contains("name")) return;
    if (names_.empty()) {
      scan_->store->scan(layer_->layer.name, {"name"}, false,
                         [&](const ScannedRow& scanned) { names_[scanned.fid] = to_text(to_cell(scanned.cells[0])); });
    }
    sites_.push_back({layer_->layer.name, names_[gone_.back()], stored_place(row), ""});
  }

  void save() {
    const Baseline& before = layer_->baseline;
    std::set<std::string> changed = layer_->changed_checksums;
    for (const std::string& column : baseline_.columns()) {
      const std::vector<Checksum>& checksums = baseline_.checksums(column);
      const std::vector<Checksum>& last = before.checksums(column);
      if (last.empty() ? !is_all_null(checksums) : last != checksums) changed.insert(column);
    }
    if (baseline_.owners() != before.owners() || !layer_->has_baseline || !changed.empty()) {
      save_baseline(*writing_.store, layer_->layer.name, baseline_, changed);
    }
    // The rows of later layers find their areas' keys here.
    if (!layer_->has_areas()) return;
    layer_->row_of_key.clear();
    layer_->baseline = std::move(baseline_);
  }

  Writing writing_;
  Scan* scan_;
  LayerScan* layer_;
  const std::vector<Column>* columns_;
  std::set<std::string> locked_by_edits_;
  std::map<Checksum, std::string> area_keys_;
  std::vector<Renames> renames_;  ///< For each column.
  std::vector<bool> is_met_;
  std::size_t likely_row_ = 0;
  std::unordered_set<const OpenRow*> emitted_;
  Baseline baseline_;
  // For each column, and last for the geometry. Null for a column of the user's own.
  std::vector<const std::vector<Checksum>*> last_;
  std::vector<std::vector<Checksum>*> next_;
  std::vector<RowChange> changes_;
  std::vector<Fid> gone_;
  WrittenRows written_;
  std::vector<std::size_t> new_rows_;
  std::vector<SiteChange> sites_;
  std::map<Fid, std::string> names_;
};

}  // namespace

void write_layer(const Writing& writing, LayerScan& layer, std::vector<Row> rows) {
  if (!layer.has_baseline && !writing.store->columns(layer.layer.name).empty()) {
    throw Error(
        fmt::format("the output has a layer of your own named {0}, and a stage now needs that name. Rename yours, "
                    "to my_{0} for instance.",
                    layer.layer.name));
  }
  LayerMerge merge(writing, layer);
  merge.add_generated(rows);
  if (const std::int64_t left_over = merge.add_the_rest(); left_over > 0) {
    writing.report->warnings.push_back(
        fmt::format("{} keeps {} that you edited and the world no longer has. Delete or reset "
                    "what you do not want.",
                    layer.layer.name, counted(left_over, "row")));
  }
  merge.write(true);
}

void touch_up_layer(const Writing& writing, LayerScan& layer) {
  const auto is_touched = [](const auto& row) {
    return !row.second.unwritten.empty() || !row.second.just_edited.empty() || !row.second.pending.empty();
  };
  const auto has_renames = [](const LayerScan& areas) { return !areas.renames.empty(); };
  const bool has_changes = !layer.edited.empty() || std::ranges::any_of(layer.rows, is_touched) ||
                           std::ranges::any_of(writing.scan->layers, has_renames);
  if (!layer.is_in_file || !has_changes) return;
  LayerMerge merge(writing, layer);
  merge.add_stored();
  merge.write(false);
}

void retire_layer(const Writing& writing, LayerScan& layer) {
  if (std::ranges::any_of(layer.layer.columns, is_own) ||
      std::ranges::any_of(layer.rows, [](const auto& row) { return stays(row.second); })) {
    write_layer(writing, layer, {});
    return;
  }
  if (!layer.has_baseline) return;
  writing.report->layers[layer.layer.name].removed = std::ssize(layer.fids) - std::ranges::count(layer.fids, kNoFid);
  if (writing.request->dry_run) return;
  layer.written.emplace();
  writing.store->drop(layer.layer.name);
  erase_baseline(*writing.store, layer.layer.name);
}

}  // namespace hexstock::engine
