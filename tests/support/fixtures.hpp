#pragma once

#include <filesystem>
#include <functional>
#include <map>
#include <string>
#include <string_view>

#include "core/files.hpp"
#include "core/grid.hpp"

namespace hexstock::test {

/// A full lattice of six-mile hexes.
Grid plain_grid(int columns, int rows, Orientation orientation = Orientation::flat);

/// The message of the Error that `work` throws, or "" when it throws none.
std::string error_of(const std::function<void()>& work);

/// Files held in memory, and the built-in ones. A table is comma-separated, with double quotes around commas.
class MemoryFiles : public Files {
 public:
  File add(const std::string& name, std::string content);

  [[nodiscard]] std::string text(const File& file) const override;
  [[nodiscard]] RawTable table(const File& file) const override;
  void yaml(const File& file, const Setting& setting) const override;
  [[nodiscard]] std::vector<File> list(const File& file_or_folder) const override;

 private:
  std::map<std::string, std::string> contents_;
};

/// A fresh folder that goes when the test ends.
class TempFolder {
 public:
  TempFolder();
  TempFolder(const TempFolder&) = delete;
  TempFolder& operator=(const TempFolder&) = delete;
  ~TempFolder();

  [[nodiscard]] std::string path(const std::string& name = "") const { return root_ / name; }
  /// Returns the file's path.
  std::string write(const std::string& name, std::string_view content) const;
  [[nodiscard]] std::string read(const std::string& name) const;

 private:
  std::filesystem::path root_;
};

}  // namespace hexstock::test
