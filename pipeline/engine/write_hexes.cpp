#include <algorithm>
#include <utility>

#include "core/parallel.hpp"
#include "engine/hex_identity.hpp"
#include "engine/writing.hpp"

namespace hexstock::engine {
namespace {

constexpr std::size_t kBatchRows = 1024;

using Source = std::function<Cell(HexIndex)>;

/// One column whose cells may have changed.
struct Feed {
  std::size_t position;
  const Column* column;
  Source source;  ///< Empty when only its pins may have changed.
  const HexPins* pins;
  bool is_users;
  std::vector<Mark>* marks;
};

void add_own_sources(const Grid& grid, const Givens& givens, const Layer& layer, ColumnSources& sources) {
  sources["id"] = [&grid](HexIndex h) { return Cell{grid.id(h)}; };
  sources["col_index"] = [&grid](HexIndex h) { return Cell{std::int64_t{grid.hex(h).col}}; };
  sources["row_index"] = [&grid](HexIndex h) { return Cell{std::int64_t{grid.hex(h).row}}; };
  sources["label"] = [&grid](HexIndex h) { return Cell{grid.label(h)}; };
  sources[kLocked] = [](HexIndex) { return Cell{0}; };
  for (const Givens::Values& values : givens.columns) {
    const Column& column = layer.columns[position_of(layer, values.column).value()];
    if (column.name == kLocked) {
      sources[kLocked] = [&values](HexIndex h) { return Cell{is_ticked(values.cells[h]) ? 1 : 0}; };
    } else if (is_users(column)) {
      sources[column.name] = [&values](HexIndex h) { return values.cells[h]; };
    }
  }
}

class HexWriter {
 public:
  explicit HexWriter(const Writing& writing)
      : writing_(writing),
        sheet_(&writing.survey->hexes),
        grid_(&writing.runner->grid()),
        givens_(&writing.runner->givens()) {}

  void write(ColumnSources sources) {
    const WrittenGrid& written = writing_.survey->written;
    const bool is_new_grid = written.inputs != writing_.runner->grid_digest();
    forget_dropped_columns();
    add_brought_columns();
    if (is_new_grid) move_to_new_grid();
    if (is_new_grid || !sheet_->missing.empty() || !writing_.survey->released.empty()) {
      add_own_sources(*grid_, *givens_, sheet_->layer, sources);
    }
    plan_feeds(std::move(sources));
    if (!writing_.request->dry_run && (!feeds_.empty() || !sheet_->missing.empty())) {
      writer_ = writing_.store->write(spelled_as_given(), writing_.new_crs(*sheet_));
      for (const Fid fid : gone_) writer_->erase(fid);
    }
    counts().removed = std::ssize(gone_);
    if (!feeds_.empty()) write_rows();
    if (writing_.request->dry_run) return;
    if (writer_) writer_->finish();
    if (is_new_grid) save_written_grid(*writing_.store, {*grid_, outlines_digest(), writing_.runner->grid_digest()});
    if (!sheet_->changed_marks.empty())
      save_ledger(*writing_.store, kHexesLayer, sheet_->ledger, sheet_->changed_marks);
  }

 private:
  RowCounts& counts() { return writing_.report->layers[kHexesLayer]; }
  [[nodiscard]] Digest outlines_digest() const { return digest_of(encode(givens_->outlines)); }

  /// A brought column that has left both the output and the adopted grid must not come back empty.
  void forget_dropped_columns() {
    for (const std::string& name : sheet_->missing) {
      const auto is_given = [&](const Givens::Values& values) { return same_name(values.column, name); };
      const auto is_it = [&](const Column& column) { return column.is_brought && column.name == name; };
      if (std::ranges::any_of(givens_->columns, is_given)) continue;
      if (std::erase_if(sheet_->layer.columns, is_it) > 0) sheet_->ledger.marks.erase(name);
    }
  }

  void add_brought_columns() {
    for (const Givens::Values& values : givens_->columns) {
      const auto position = position_of(sheet_->layer, values.column);
      if (!position) {
        sheet_->layer.columns.push_back({.name = values.column, .type = values.type, .is_brought = true});
      } else if (Column& column = sheet_->layer.columns[*position]; column.is_brought) {
        column.type = values.type;
      }
    }
  }

  [[nodiscard]] Layer spelled_as_given() const {
    Layer layer = sheet_->layer;
    for (const Givens::Values& values : givens_->columns)
      layer.columns[position_of(layer, values.column).value()].name = values.column;
    return layer;
  }

  /// Reorders the feature ids and the ledger for the new grid.
  void move_to_new_grid() {
    const WrittenGrid& written = writing_.survey->written;
    const Lattice& before = written.grid.lattice();
    const Lattice& now = grid_->lattice();
    outlines_moved_ = before.orientation != now.orientation || before.size != now.size || before.origin != now.origin ||
                      written.outlines != outlines_digest() || writing_.new_crs(*sheet_) != nullptr;
    const auto moved_to =
        parallel_map(written.grid.size(), [&](HexIndex h) { return same_hex(written.grid, h, *grid_); });
    const auto reordered = [&]<class T>(const std::vector<T>& old, T blank) {
      std::vector<T> items(grid_->size(), blank);
      for (HexIndex h = 0; h < old.size(); ++h) {
        if (moved_to[h] != kNoHex) items[moved_to[h]] = old[h];
      }
      return items;
    };
    for (HexIndex h = 0; h < sheet_->fids.size(); ++h) {
      if (moved_to[h] == kNoHex && sheet_->fids[h] != kNoFid) gone_.push_back(sheet_->fids[h]);
    }
    sheet_->fids = reordered(sheet_->fids, kNoFid);
    for (auto& [column, marks] : sheet_->ledger.marks) {
      if (!marks.empty()) marks = reordered(marks, kNullMark);
      sheet_->changed_marks.insert(column);
    }
  }

  void plan_feeds(ColumnSources sources) {
    static const HexPins none;
    std::set<std::string> written_by_stages;
    for (const Step& step : writing_.runner->steps())
      written_by_stages.insert(step.hex_columns.begin(), step.hex_columns.end());
    const auto& all_pins = writing_.runner->pinned().hexes;
    for (const Column& column : sheet_->layer.columns) {
      std::vector<Mark>& marks = sheet_->ledger.marks[column.name];
      const HexPins& pins = all_pins.contains(column.name) ? all_pins.at(column.name) : none;
      Source source = std::move(sources[column.name]);
      const bool is_off = !written_by_stages.contains(column.name) && !is_identity(column.name) && !is_users(column);
      if (is_off && !marks.empty()) source = [](HexIndex) { return Cell{}; };
      if (!source && (pins.empty() || is_users(column))) continue;
      marks.resize(grid_->size(), kNullMark);
      const auto position = static_cast<std::size_t>(&column - sheet_->layer.columns.data());
      feeds_.push_back({position, &column, std::move(source), &pins, is_users(column), &marks});
    }
  }

  void write_rows() {
    const std::size_t batches = (grid_->size() + kBatchRows - 1) / kBatchRows;
    prepare_then_commit(batches, [&](std::size_t batch) {
      auto changes = std::make_shared<std::vector<RowChange>>();
      std::vector<HexIndex> hexes;
      const auto end = static_cast<HexIndex>(std::min<std::size_t>((batch + 1) * kBatchRows, grid_->size()));
      for (auto h = static_cast<HexIndex>(batch * kBatchRows); h < end; ++h) {
        RowChange change = change_for(h);
        if (change.cells.empty() && !change.geometry) continue;
        changes->push_back(std::move(change));
        if (writing_.request->list_changes) hexes.push_back(h);
      }
      return [this, changes, hexes = std::move(hexes), done = static_cast<double>(batch) / batches] {
        commit(*changes, hexes, done);
      };
    });
    for (const Feed& feed : feeds_) {
      if (changed_positions_[feed.position] != 0) sheet_->changed_marks.insert(feed.column->name);
    }
  }

  /// The cells of a hex that differ from the file. Updates their marks.
  [[nodiscard]] RowChange change_for(HexIndex h) const {
    RowChange change{.fid = sheet_->fids[h]};
    const bool is_new = change.fid == kNoFid;
    if (is_new) change.cells.reserve(feeds_.size());
    for (const Feed& feed : feeds_) {
      const auto pin = feed.pins->find(h);
      const bool is_pinned = pin != feed.pins->end();
      if (is_pinned ? feed.is_users : !feed.source) continue;
      Cell cell = is_pinned ? pin->second : conform(feed.source(h), feed.column->type);
      const Mark mark = mark_of(cell);
      const Mark before = std::exchange((*feed.marks)[h], mark);
      if (mark != (is_new ? kNullMark : before)) change.cells.emplace_back(feed.position, std::move(cell));
    }
    if (is_new || outlines_moved_) change.geometry = outline_of(h);
    return change;
  }

  [[nodiscard]] Geometry outline_of(HexIndex h) const {
    Area area(1);
    if (!givens_->outlines.empty()) {
      area[0].push_back(givens_->outlines[h]);
    } else {
      const auto c = grid_->lattice().corners(grid_->hex(h));
      area[0].push_back({c[0], c[1], c[2], c[3], c[4], c[5], c[0]});
    }
    return area;
  }

  void commit(const std::vector<RowChange>& changes, const std::vector<HexIndex>& hexes, double done) {
    writing_.request->progress("writing", 0.85 + (0.15 * done));
    changed_positions_.resize(sheet_->layer.columns.size());
    RowCounts& rows = counts();
    for (const RowChange& change : changes) {
      ++(change.fid == kNoFid ? rows.added : rows.changed);
      for (const auto& [position, cell] : change.cells) changed_positions_[position] = 1;
    }
    for (std::size_t i = 0; i < hexes.size(); ++i) list(changes[i], hexes[i]);
    if (writer_) writer_->write(changes);
  }

  void list(const RowChange& change, HexIndex h) const {
    std::vector<CellChange>& listed = writing_.report->changes;
    if (change.fid == kNoFid) {
      listed.push_back({.hex = grid_->label(h), .column = "id", .after = grid_->id(h)});
      return;
    }
    for (const auto& [position, cell] : change.cells) {
      const std::string& column = sheet_->layer.columns[position].name;
      listed.push_back({.hex = grid_->label(h), .column = column, .after = cell});
      if (sheet_->missing.contains(column)) continue;
      writing_.store->fetch(kHexesLayer, {column}, {change.fid},
                            [&](const ScannedRow& row) { listed.back().before = to_cell(row.cells[0]); });
    }
  }

  Writing writing_;
  Sheet* sheet_;
  const Grid* grid_;
  const Givens* givens_;
  std::unique_ptr<LayerWriter> writer_;
  std::vector<Feed> feeds_;
  std::vector<Fid> gone_;
  std::vector<std::uint8_t> changed_positions_;
  bool outlines_moved_ = false;
};

}  // namespace

void write_hexes(const Writing& writing, ColumnSources sources) { HexWriter(writing).write(std::move(sources)); }

}  // namespace hexstock::engine
