#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "core/error.hpp"
#include "core/files.hpp"

namespace hexstock {

class Commons;
class Maps;

/// What a stage has to say about its result. It is kept, and repeated while the stage is current.
struct Remarks {
  std::string summary;  ///< A few words: "256 dungeons".
  std::vector<std::string> warnings;
  std::map<std::string, double> figures;  ///< For programs that compare worlds.

  void serialise(auto& io) { io(summary, warnings, figures); }
};

/// A stage's window on the outside. Use it from the calling thread only.
struct Context {
  const Files* files = nullptr;
  const Maps* maps = nullptr;
  /// The line of a key in the stage's section, or of the section when the key is absent.
  std::function<Location(const std::string& key)> where = [](const std::string&) { return Location{}; };
  Commons* commons = nullptr;  ///< Null when the stage runs alone.
  Remarks remarks;
  bool is_undo = false;  ///< The run follows `undo`.

  void warn(std::optional<std::string> warning) {
    if (warning) remarks.warnings.push_back(std::move(*warning));
  }
};

}  // namespace hexstock
