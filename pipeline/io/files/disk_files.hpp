#pragma once

#include <string>
#include <vector>

#include "core/digest.hpp"
#include "core/files.hpp"
#include "embedded/embedded.hpp"

namespace hexstock::io {

/// The user's files and the built-in ones.
class DiskFiles final : public Files {
 public:
  /// `encoding` is that of text with no byte-order mark. Empty means UTF-8.
  /// `edition` is that of the built-in tables. After the first, the user's tables are read in Unicode's composed form.
  explicit DiskFiles(std::string encoding = "", int edition = kLatestEdition)
      : encoding_(std::move(encoding)), edition_(edition) {}

  [[nodiscard]] std::string text(const File& file) const override;
  [[nodiscard]] RawTable table(const File& file) const override;
  [[nodiscard]] std::vector<RawTable> tables(const File& file) const override;
  void yaml(const File& file, const Setting& setting) const override;
  [[nodiscard]] std::vector<File> list(const File& file_or_folder) const override;

  /// Of the names and the content of all that `list` gives, and of how their text is read.
  [[nodiscard]] Digest digest(const File& file_or_folder) const;
  /// Of every file that the program carries, and of their edition.
  [[nodiscard]] Digest digest_of_built_ins() const;

 private:
  [[nodiscard]] bool composes(const File& file) const { return edition_ > 1 && !file.is_built_in(); }

  std::string encoding_;
  int edition_;
};

/// Of the bytes of a file of any size. 0 when it cannot be read, which its reader then reports.
Digest digest_of_file(const std::string& path);

/// Whether the file is built in, or holds just what a built-in one does.
bool is_built_in_or_a_copy(const File& file);

}  // namespace hexstock::io
