#include <fmt/core.h>

#include <algorithm>
#include <unordered_map>
#include <unordered_set>

#include "engine/writing.hpp"

namespace hexstock::engine {
namespace {

RowChange follow_up(const KeptRow& kept) {
  RowChange change{.fid = kept.fid};
  for (const std::size_t c : kept.followed) change.cells.emplace_back(c, kept.cells[c]);
  return change;
}

/// Merges a stage's rows with those that stand, into the changes to make and the next ledger.
class LayerMerge {
 public:
  LayerMerge(const Writing& writing, Sheet& sheet)
      : writing_(writing),
        sheet_(&sheet),
        is_met_(sheet.fids.size()),
        owner_(position_of(sheet.layer, sheet.layer.owner)) {
    for (std::size_t row = 0; row < sheet.fids.size(); ++row) {
      if (sheet.fids[row] != kNoFid) standing_.emplace(sheet.ledger.keys[row], row);
    }
    const auto track = [&](const std::string& column) {
      last_marks_.push_back(&sheet.ledger.marks[column]);
      next_marks_.push_back(&next_.marks[column]);
    };
    for (const Column& column : sheet.layer.columns) track(column.name);
    track(kGeometry);
    for (const KeptRow& added : sheet.added) add_change(follow_up(added));
  }

  void merge(Row row) {
    const RowPins& edits = writing_.runner->pinned().layers.at(sheet_->layer.name);
    if (const auto edit = edits.find(row.key); edit != edits.end() && (edit->second.deleted || edit->second.frozen))
      return;
    if (!seen_.insert(digest_of(row.key)).second)
      throw std::logic_error(sheet_->layer.name + " repeats the row " + row.key);
    complete(row);
    std::string owner = owner_of(row);
    if (writing_.survey->is_frozen(*sheet_, owner)) return;
    const auto standing = standing_.find(row.key);
    next_.keys.push_back(row.key);
    next_.owners.push_back(std::move(owner));
    if (standing == standing_.end()) {
      insert(std::move(row));
    } else {
      update(std::move(row), standing->second);
    }
  }

  /// Keeps or removes the standing rows that the stage did not give. Returns how many edited ones are left over.
  std::int64_t settle_the_rest(bool keep_all) {
    std::int64_t left_over = 0;
    for (std::size_t row = 0; row < is_met_.size(); ++row) {
      if (is_met_[row] || sheet_->fids[row] == kNoFid) continue;
      const auto kept = sheet_->kept.find(row);
      if (kept == sheet_->kept.end() && !keep_all) {
        gone_.push_back(sheet_->fids[row]);
        continue;
      }
      next_.keys.push_back(sheet_->ledger.keys[row]);
      next_.owners.push_back(sheet_->ledger.owners[row]);
      for (std::size_t c = 0; c < next_marks_.size(); ++c) next_marks_[c]->push_back(last_mark(c, row));
      if (kept == sheet_->kept.end()) continue;
      for (const std::size_t c : kept->second.followed) next_marks_[c]->back() = mark_of(kept->second.cells[c]);
      add_change(follow_up(kept->second));
      if (!kept->second.frozen) ++left_over;
    }
    return left_over;
  }

  void write(bool must_exist) {
    RowCounts& counts = writing_.report->layers[sheet_->layer.name];
    counts.added = std::ranges::count(changes_, kNoFid, &RowChange::fid);
    counts.changed = std::ssize(changes_) - counts.added;
    counts.removed = std::ssize(gone_);
    if (sheet_->layer.name == kRegionsLayer) learn_region_names();
    if (writing_.request->dry_run) return;
    const Crs* crs = writing_.new_crs(*sheet_);
    if (counts.total() > 0 || (must_exist && (crs != nullptr || !sheet_->missing.empty()))) {
      const auto writer = writing_.store->write(sheet_->layer, crs);
      for (const Fid fid : gone_) writer->erase(fid);
      writer->write(changes_);
      writer->finish();
    }
    save();
  }

 private:
  /// Adds the engine's columns, and gives each cell its column's type.
  void complete(Row& row) const {
    if (sheet_->layer.name == kRegionsLayer) row.cells.emplace_back(0);
    row.cells.emplace_back(row.key);
    const std::vector<Column>& columns = sheet_->layer.columns;
    if (row.cells.size() != columns.size())
      throw std::logic_error("a row does not fit the layer " + sheet_->layer.name);
    for (std::size_t c = 0; c < columns.size(); ++c) row.cells[c] = conform(std::move(row.cells[c]), columns[c].type);
  }

  [[nodiscard]] std::string owner_of(const Row& row) const {
    if (sheet_->layer.name == kRegionsLayer) return row.key;
    if (!owner_ || is_null(row.cells[*owner_])) return "";
    if (sheet_->layer.columns[*owner_].type != ColumnType::hex_id)
      return writing_.survey->region_key(mark_of(row.cells[*owner_]));
    const Grid& grid = writing_.runner->grid();
    const HexIndex h = grid.index_of_id(to_integer(row.cells[*owner_]).value_or(0));
    return h == kNoHex ? "" : grid.key(h);
  }

  [[nodiscard]] Mark last_mark(std::size_t c, std::size_t row) const {
    return last_marks_[c]->empty() ? kNullMark : (*last_marks_[c])[row];
  }

  void insert(Row row) {
    RowChange change;
    change.cells.reserve(row.cells.size());
    for (std::size_t c = 0; c < row.cells.size(); ++c) {
      next_marks_[c]->push_back(mark_of(row.cells[c]));
      change.cells.emplace_back(c, std::move(row.cells[c]));
    }
    next_marks_.back()->push_back(mark_of(row.geometry));
    change.geometry = std::move(row.geometry);
    add_change(std::move(change));
  }

  void update(Row row, std::size_t standing) {
    static const KeptRow untouched;
    const KeptRow& kept = sheet_->kept.contains(standing) ? sheet_->kept.at(standing) : untouched;
    is_met_[standing] = true;
    RowChange change = follow_up(kept);
    change.fid = sheet_->fids[standing];
    std::erase_if(change.cells,
                  [&](const auto& cell) { return !kept.pinned.contains(sheet_->layer.columns[cell.first].name); });
    for (std::size_t c = 0; c < row.cells.size(); ++c) {
      const Column& column = sheet_->layer.columns[c];
      const bool is_pinned = kept.pinned.contains(column.name);
      const Mark mark = mark_of(is_pinned && !is_users(column) ? kept.cells[c] : row.cells[c]);
      next_marks_[c]->push_back(mark);
      if (!is_pinned && mark != last_mark(c, standing)) change.cells.emplace_back(c, std::move(row.cells[c]));
    }
    const Mark last_shape = last_mark(row.cells.size(), standing);
    next_marks_.back()->push_back(kept.pinned.contains(kGeometry) ? last_shape : mark_of(row.geometry));
    if (next_marks_.back()->back() != last_shape) change.geometry = std::move(row.geometry);
    add_change(std::move(change));
  }

  void add_change(RowChange change) {
    if (!change.cells.empty() || change.geometry) changes_.push_back(std::move(change));
  }

  void learn_region_names() const {
    for (std::size_t row = 0; row < next_.keys.size(); ++row)
      writing_.survey->region_keys[next_.mark("name", row)] = next_.keys[row];
  }

  void save() const {
    const Ledger& last = sheet_->ledger;
    std::set<std::string> changed = sheet_->changed_marks;
    for (const auto& [column, marks] : next_.marks) {
      const std::vector<Mark>& before = last.marks.at(column);
      if (before.empty() ? !is_all_null(marks) : before != marks) changed.insert(column);
    }
    if (!sheet_->has_ledger || !changed.empty() || next_.owners != last.owners) {
      save_ledger(*writing_.store, sheet_->layer.name, next_, changed);
    }
  }

  Writing writing_;
  Sheet* sheet_;
  std::unordered_map<std::string_view, std::size_t> standing_;
  std::vector<bool> is_met_;
  std::unordered_set<Digest> seen_;
  std::optional<std::size_t> owner_;
  Ledger next_;
  // For each column, and last for the geometry.
  std::vector<const std::vector<Mark>*> last_marks_;
  std::vector<std::vector<Mark>*> next_marks_;
  std::vector<RowChange> changes_;
  std::vector<Fid> gone_;
};

}  // namespace

void write_layer(const Writing& writing, Sheet& sheet, std::vector<Row> rows) {
  if (!sheet.has_ledger && !writing.store->columns(sheet.layer.name).empty()) {
    throw Error(
        fmt::format("the output has a layer of your own named {0}, and a stage now needs that name. Rename yours, "
                    "to my_{0} for instance.",
                    sheet.layer.name));
  }
  LayerMerge merge(writing, sheet);
  for (Row& row : rows) merge.merge(std::move(row));
  if (const std::int64_t left_over = merge.settle_the_rest(false); left_over > 0) {
    writing.report->warnings.push_back(
        fmt::format("{} keeps {} that you edited and the world no longer has. Delete or reset "
                    "what you do not want.",
                    sheet.layer.name, counted(left_over, "row")));
  }
  merge.write(true);
}

void touch_up_layer(const Writing& writing, Sheet& sheet) {
  const auto follows = [](const KeptRow& row) { return !row.followed.empty(); };
  const bool any_follows = std::ranges::any_of(sheet.added, follows) ||
                           std::ranges::any_of(sheet.kept, [&](const auto& row) { return follows(row.second); });
  if (!sheet.missing.empty() || (!any_follows && sheet.fresh_edits.empty())) return;
  LayerMerge merge(writing, sheet);
  merge.settle_the_rest(true);
  merge.write(false);
}

void retire_layer(const Writing& writing, Sheet& sheet) {
  if (!sheet.has_ledger) return;
  if (!sheet.kept.empty() || !sheet.added.empty()) {
    write_layer(writing, sheet, {});
    return;
  }
  writing.report->layers[sheet.layer.name].removed = std::ssize(sheet.fids) - std::ranges::count(sheet.fids, kNoFid);
  if (writing.request->dry_run) return;
  writing.store->drop(sheet.layer.name);
  erase_ledger(*writing.store, sheet.layer.name);
}

}  // namespace hexstock::engine
