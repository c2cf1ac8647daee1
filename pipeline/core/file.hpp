#pragma once

#include <string>

#include "core/error.hpp"

namespace hexstock {

/// A file or folder that a setting names. Its content counts toward the stage's fingerprint.
struct File {
  std::string name;  ///< As the user wrote it, for messages.
  std::string path;  ///< Where it is on disk. Empty for a built-in file.
  std::string part;  ///< The sheet or layer after a `#`, if any.
  Location where;    ///< The setting that names it.

  /// A file of `data/`, which the program carries inside itself.
  static File built_in(std::string name) { return {.name = std::move(name)}; }
  [[nodiscard]] bool is_built_in() const { return path.empty(); }
};

/// A raster or vector dataset, whose side files count toward the fingerprint too.
struct MapFile : File {};

}  // namespace hexstock
