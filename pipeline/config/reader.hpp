#pragma once

#include <map>
#include <set>
#include <string>

#include "core/file.hpp"
#include "core/setting.hpp"

namespace hexstock::config {

/// What reading a file found, beside the values.
struct Reading {
  Faults faults;
  /// Where each key of a group was written, by its path: "grid", "grid.hex_size".
  std::map<std::string, Location> places;
  /// The top-level keys with a fault in or below them.
  std::set<std::string> faulty;
};

/// Fills `setting` from the YAML `text` of `file`. Paths in it are relative to that file, and must exist.
/// Throws Error when the text is not YAML at all.
Reading read_yaml(const std::string& text, const File& file, const Setting& setting);

}  // namespace hexstock::config
