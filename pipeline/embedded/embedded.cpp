#include "embedded/embedded.hpp"

#include <algorithm>

namespace hexstock {

std::optional<std::string_view> embedded(std::string_view path) {
  const auto files = embedded_files();
  const auto found = std::ranges::find(files, path, &EmbeddedFile::path);
  return found == files.end() ? std::nullopt : std::optional(found->content);
}

std::vector<EmbeddedFile> embedded_under(std::string_view path) {
  if (path.ends_with('/')) path.remove_suffix(1);
  std::vector<EmbeddedFile> found;
  for (const EmbeddedFile& file : embedded_files()) {
    if (file.path == path || (file.path.starts_with(path) && file.path[path.size()] == '/')) found.push_back(file);
  }
  return found;
}

}  // namespace hexstock
