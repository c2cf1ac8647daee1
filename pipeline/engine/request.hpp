#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "core/digest.hpp"
#include "core/stage.hpp"

namespace hexstock::engine {

/// The stages with their settings read, and their way to the outside.
struct Job {
  const Stages* stages = nullptr;
  std::int64_t seed = 0;
  std::set<std::string> sections;  ///< Those that the config has.
  std::set<std::string> faulty_sections;
  Faults faults;  ///< Found in the config.
  std::function<Context(const std::string& section)> context;
  /// Of the content of the file that a setting names.
  std::function<Digest(const Setting& file)> digest;
  Digest built_ins = 0;  ///< Of the tables that the program carries.
};

/// Hexes by id or label, and regions by name.
struct Selection {
  std::vector<std::string> hexes;
  std::vector<std::string> regions;
};

struct Request {
  std::optional<std::int64_t> seed;
  bool keep_stored_seed = false;
  std::vector<std::string> only;
  std::string from;
  bool force = false;
  bool dry_run = false;
  bool list_changes = false;
  Selection reset;
  Selection reroll;
  /// Told of each step as it starts, with the share of the run that is done.
  std::function<void(const std::string& step, double done)> progress = [](const std::string&, double) {};
};

struct StageReport {
  enum class Status : std::uint8_t { current, stale, ran };

  std::string name;
  Status status = Status::current;
  std::string reason;
  double seconds = 0;
  Remarks remarks;
};

struct CellChange {
  std::string hex;  ///< Its label.
  std::string column;
  Cell before;
  Cell after;
};

struct RowCounts {
  std::int64_t added = 0;
  std::int64_t changed = 0;
  std::int64_t removed = 0;

  [[nodiscard]] std::int64_t total() const { return added + changed + removed; }
};

struct Report {
  std::int64_t seed = 0;
  std::int64_t hexes = 0;
  std::map<std::string, RowCounts> layers;
  std::vector<CellChange> changes;  ///< On request.
  std::int64_t pinned_cells = 0;
  std::int64_t locked_hexes = 0;
  std::vector<StageReport> stages;  ///< One for each section.
  std::vector<std::string> warnings;
  bool wrote = false;
};

/// A cell to be written as a hand edit. A hex's row key is its `Grid::key`.
struct CellEdit {
  std::string layer;
  std::string row_key;
  std::string column;
  Cell value;
};

/// The user's work, by the hexes of the stored grid.
struct HandWork {
  std::map<std::string, HexPins> hex_pins;  ///< By column, as stages see them.
  std::set<HexIndex> locked_hexes;
  Rerolls rerolls;
};

}  // namespace hexstock::engine
