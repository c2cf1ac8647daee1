#pragma once

#include <map>
#include <nlohmann/json.hpp>
#include <set>
#include <string>
#include <vector>

#include "end_to_end/process.hpp"

namespace hexstock::test {

/// A row by column, each cell as text. NULL is "".
using Record = std::map<std::string, std::string>;

/// A folder with a world.yaml, driven through the program and read as any other program would read it.
class World : public TempFolder {
 public:
  /// Writes the config. It does not run yet.
  explicit World(const std::string& config) { write("world.yaml", config); }
  struct Template {
    std::string name;
  };
  explicit World(const Template& from);

  [[nodiscard]] std::string config() const { return path("world.yaml"); }
  [[nodiscard]] std::string output() const { return path("world.gpkg"); }
  /// Replaces the first `from` in one of the folder's files. Throws when there is none.
  void replace(const std::string& file, const std::string& from, const std::string& to) const;
  void append(const std::string& file, const std::string& text) const { write(file, read(file) + text); }

  /// `hexstock COMMAND world.yaml FLAGS...`
  [[nodiscard]] Exit attempt(const std::string& command, Words flags = {}) const;
  /// The same, but it throws when the command fails, and gives its standard output.
  std::string call(const std::string& command, Words flags = {}) const;
  /// The summary of `run --json`.
  nlohmann::json run(Words flags = {}) const;
  /// The stages that such a run ran.
  [[nodiscard]] std::set<std::string> ran(Words flags = {}) const;

  [[nodiscard]] std::vector<Record> rows(const std::string& sql, const std::string& file = "world.gpkg") const;
  /// The first cell of the first row. Throws when there is no row.
  [[nodiscard]] std::string value(const std::string& sql) const;
  /// Changes the output through GDAL, as QGIS does.
  void edit(const std::string& sql) const;

  /// Every row of every layer, by layer and key, without feature ids: equal for equal worlds.
  [[nodiscard]] std::map<std::string, Record> content(const std::string& file = "world.gpkg") const;
};

/// The first few differences between two contents, or "" when there are none.
std::string differences(const std::map<std::string, Record>& one, const std::map<std::string, Record>& other);

}  // namespace hexstock::test
