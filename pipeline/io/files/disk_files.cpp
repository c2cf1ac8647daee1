#include "io/files/disk_files.hpp"

#include <unicode/bytestream.h>
#include <unicode/normalizer2.h>

#include <algorithm>
#include <filesystem>
#include <fstream>

#include "config/reader.hpp"
#include "core/parallel.hpp"
#include "io/files/first_edition.hpp"
#include "io/tables/read.hpp"

namespace hexstock::io {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view kBuiltInFolder = "data/";

/// Editors and spreadsheets keep locks and backups beside a file that is open.
bool is_by_product(const std::string& name) {
  return name.starts_with('.') || name.starts_with("~$") || name.starts_with('#') || name.ends_with('~') ||
         name.ends_with(".bak") || name.ends_with(".tmp") || name == "Thumbs.db" || name == "desktop.ini";
}

std::vector<File> list_built_in(const File& folder) {
  std::vector<File> files;
  for (const EmbeddedFile& file : embedded_under(std::string(kBuiltInFolder) + folder.name)) {
    files.push_back(File::built_in(std::string(file.path.substr(kBuiltInFolder.size()))));
  }
  return files;
}

std::vector<File> list_on_disk(const File& folder) {
  std::vector<File> files;
  std::error_code failure;
  for (fs::recursive_directory_iterator entry(folder.path, failure), end; !failure && entry != end;
       entry.increment(failure)) {
    std::error_code is_no_file;
    if (is_by_product(entry->path().filename().string())) {
      entry.disable_recursion_pending();
    } else if (entry->is_regular_file(is_no_file)) {
      files.push_back({.name = (folder.name / entry->path().lexically_relative(folder.path)).generic_string(),
                       .path = entry->path().generic_string(),
                       .where = folder.where});
    }
  }
  if (failure)
    throw Error(folder.where, "the folder " + in_quotes(folder.name) + " cannot be read: " + failure.message() + '.');
  std::ranges::sort(files, {}, &File::name);
  return files;
}

/// Some programs save an accented letter as a letter and an accent. It looks the same, and must roll the same dice.
void compose(std::string& text) {
  if (std::ranges::all_of(text, [](unsigned char c) { return c < 0x80; })) return;
  std::string composed;
  icu::StringByteSink<std::string> sink(&composed);
  UErrorCode status = U_ZERO_ERROR;
  icu::Normalizer2::getNFCInstance(status)->normalizeUTF8(0, text, sink, nullptr, status);
  text = std::move(composed);
}

void compose(RawTable& table) {
  compose(table.name);
  for (RawRow& row : table.rows) {
    for (std::string& cell : row.cells) compose(cell);
  }
}

}  // namespace

std::string DiskFiles::text(const File& file) const {
  std::string text = read_text(file, encoding_);
  const bool is_of_first = edition_ == 1 && file.is_built_in() && file.name.ends_with(".txt");
  if (is_of_first) return first_edition_of_prompts(file.name, text);
  if (composes(file)) compose(text);
  return text;
}

RawTable DiskFiles::table(const File& file) const {
  RawTable table = read_table(file, encoding_);
  if (edition_ == 1 && file.is_built_in()) return first_edition_of_table(file.name, std::move(table));
  if (composes(file)) compose(table);
  return table;
}

std::vector<RawTable> DiskFiles::tables(const File& file) const {
  std::vector<RawTable> tables = read_tables(file, encoding_);
  for (RawTable& table : tables) {
    if (composes(file)) compose(table);
  }
  return tables;
}

void DiskFiles::yaml(const File& file, const Setting& setting) const {
  // It may name files, and a disk can tell their two spellings apart.
  config::read_yaml(read_text(file, encoding_), file, setting).faults.throw_if_any();
}

std::vector<File> DiskFiles::list(const File& file_or_folder) const {
  if (file_or_folder.is_built_in()) return list_built_in(file_or_folder);
  std::error_code left_to_the_reader;
  return fs::is_directory(file_or_folder.path, left_to_the_reader) ? list_on_disk(file_or_folder)
                                                                   : std::vector{file_or_folder};
}

Digest DiskFiles::digest(const File& file_or_folder) const {
  Digest digest = digest_of(encoding_);
  if (file_or_folder.is_built_in()) return digest;
  for (const File& file : list(file_or_folder))
    digest = combine(combine(digest, digest_of(file.name)), digest_of_file(file.path));
  return digest;
}

Digest digest_of_file(const std::string& path) {
  constexpr std::size_t kChunkBytes = 1 << 17;
  // A device or a pipe might never end.
  if (std::error_code missing; !fs::is_regular_file(path, missing)) return 0;
  std::ifstream stream(path, std::ios::binary);
  std::string chunk(kChunkBytes, '\0');
  Digest digest = 0;
  while (stream.read(chunk.data(), kChunkBytes).gcount() > 0) {
    throw_if_stopped();
    digest = combine(digest, digest_of(std::string_view(chunk).substr(0, stream.gcount())));
  }
  return digest;
}

bool is_built_in_or_a_copy(const File& file) {
  if (file.is_built_in()) return true;
  std::error_code is_no_file;
  const std::uintmax_t size = fs::file_size(file.path, is_no_file);
  return std::ranges::any_of(embedded_under("data"), [&](const EmbeddedFile& built_in) {
    return built_in.content.size() == size && built_in.content == read_text(file, "");
  });
}

Digest DiskFiles::digest_of_built_ins() const {
  auto digest = static_cast<Digest>(edition_);
  for (const EmbeddedFile& file : embedded_under("data")) digest = combine(digest, digest_of(file.content));
  return digest;
}

}  // namespace hexstock::io
