#include "support/fixtures.hpp"

#include <cstdlib>
#include <fstream>
#include <sstream>

#include "core/numbers.hpp"
#include "core/table.hpp"
#include "embedded/embedded.hpp"

namespace hexstock::test {

Grid plain_grid(int columns, int rows, Orientation orientation) {
  std::vector<Hex> hexes;
  for (int col = 0; col < columns; ++col) {
    for (int row = 0; row < rows; ++row) hexes.push_back({col, row});
  }
  return {{.orientation = orientation, .size = 6 * kMetresInMile, .columns = columns, .rows = rows}, {}, hexes};
}

std::string error_of(const std::function<void()>& work) {
  try {
    work();
  } catch (const Error& error) {
    return error.what();
  }
  return "";
}

File MemoryFiles::add(const std::string& name, std::string content) {
  contents_[name] = std::move(content);
  return {.name = name, .path = name};
}

std::string MemoryFiles::text(const File& file) const {
  return file.is_built_in() ? std::string(embedded("data/" + file.name).value()) : contents_.at(file.path);
}

RawTable MemoryFiles::table(const File& file) const {
  RawTable raw{.file = file.name};
  std::istringstream lines(text(file));
  for (std::string line; std::getline(lines, line);) {
    RawRow row{.line = static_cast<int>(raw.rows.size()) + 1, .cells = {""}};
    bool quoted = false;
    for (const char c : line) {
      if (c == '"') {
        quoted = !quoted;
      } else if (c == ',' && !quoted) {
        row.cells.emplace_back();
      } else {
        row.cells.back() += c;
      }
    }
    raw.rows.push_back(std::move(row));
  }
  return raw;
}

void MemoryFiles::yaml(const File& file, const Setting& /*setting*/) const {
  throw Error({file.name}, "YAML is read from disk only");
}

std::vector<File> MemoryFiles::list(const File& file_or_folder) const {
  if (!file_or_folder.is_built_in()) return {file_or_folder};
  std::vector<File> files;
  for (const EmbeddedFile& file : embedded_under("data/" + file_or_folder.name)) {
    files.push_back(File::built_in(std::string(file.path.substr(file.path.find('/') + 1))));
  }
  return files;
}

TempFolder::TempFolder() {
  std::string pattern = std::filesystem::temp_directory_path() / "hexstock-XXXXXX";
  if (mkdtemp(pattern.data()) == nullptr) throw std::runtime_error("cannot make " + pattern);
  root_ = pattern;
}

TempFolder::~TempFolder() {
  std::error_code ignored;
  std::filesystem::remove_all(root_, ignored);
}

std::string TempFolder::write(const std::string& name, std::string_view content) const {
  std::filesystem::create_directories((root_ / name).parent_path());
  std::ofstream(root_ / name, std::ios::binary) << content;
  return path(name);
}

std::string TempFolder::read(const std::string& name) const {
  std::ostringstream content;
  content << std::ifstream(root_ / name, std::ios::binary).rdbuf();
  return content.str();
}

}  // namespace hexstock::test
