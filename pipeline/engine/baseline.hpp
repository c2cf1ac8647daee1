#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "engine/checksum.hpp"

namespace hexstock::engine {

/// What one layer held when a run last saw it. A cell that no longer has its checksum was edited since.
/// This is part of the file format: see docs/file-format.md.
class Baseline {
 public:
  Baseline() = default;
  /// The stored one, whose parts are loaded when they are first asked for. `store` must outlive it.
  Baseline(const Store& store, std::string layer, const std::vector<std::string>& columns, std::size_t rows);
  /// Nothing for a layer that was never written. `grid` is the written one. Whatever reads a damaged part throws Error.
  static std::optional<Baseline> load(const Store& store, const std::string& layer, const Grid& grid);

  [[nodiscard]] std::size_t size() const { return size_; }
  /// Each row's key, and the key of the hex or area that owns it. The rows of `hexes` are those of the
  /// written grid instead.
  [[nodiscard]] const std::vector<std::string>& keys() const { return rows().keys; }
  [[nodiscard]] const std::vector<std::string>& owners() const { return rows().owners; }
  void add_row(std::string key, std::string owner);

  [[nodiscard]] std::vector<std::string> columns() const;
  [[nodiscard]] bool has(const std::string& column) const { return checksums_.contains(column); }
  /// An empty vector stands for a column of NULLs.
  [[nodiscard]] const std::vector<Checksum>& checksums(const std::string& column) const;
  /// The same, to be changed. It adds the column.
  std::vector<Checksum>& open(const std::string& column);

  void set(const std::string& column, std::size_t row, Checksum checksum, std::size_t rows) {
    std::vector<Checksum>& all = open(column);
    all.resize(rows, kNullChecksum);
    all[row] = checksum;
  }
  [[nodiscard]] Checksum checksum(const std::string& column, std::size_t row) const {
    const std::vector<Checksum>& all = checksums(column);
    return all.empty() ? kNullChecksum : all[row];
  }

 private:
  struct Rows {
    std::vector<std::string> keys;
    std::vector<std::string> owners;
  };

  [[nodiscard]] Rows& rows() const;
  [[nodiscard]] std::vector<Checksum> load_column(const std::string& column) const;

  const Store* store_ = nullptr;
  std::string layer_;
  std::size_t size_ = 0;
  mutable std::optional<Rows> rows_ = Rows{};
  mutable std::map<std::string, std::optional<std::vector<Checksum>>> checksums_;
};

bool has_baseline(const Store& store, const std::string& layer);
/// Of the stored baseline, without loading it.
std::vector<std::size_t> rows_owned_by(const Store& store, const std::string& layer,
                                       const std::set<std::string, std::less<>>& owners);
std::vector<Checksum> load_checksums(const Store& store, const std::string& layer, const std::string& column);
/// Saves the rows, and the checksums of the columns in `changed`.
void save_baseline(Store& store, const std::string& layer, const Baseline& baseline,
                   const std::set<std::string>& changed);
void erase_baseline(Store& store, const std::string& layer);

/// The grid that `hexes` was last written for. It makes the bytes of Grid, Lattice and Crs part of the file format.
struct WrittenGrid {
  Grid grid;
  std::uint64_t outlines = 0;  ///< A digest of an adopted grid's own corners.
  std::uint64_t inputs = 0;    ///< A digest of all that the engine's own columns were made from.

  void serialise(auto& io) { io(grid, outlines, inputs); }
};

std::optional<WrittenGrid> load_written_grid(const Store& store);
void save_written_grid(Store& store, const WrittenGrid& written);

}  // namespace hexstock::engine
