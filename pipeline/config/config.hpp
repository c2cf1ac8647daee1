#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "config/reader.hpp"

namespace hexstock::config {

struct TopLevel {
  std::int64_t seed = 1;
  std::string output = "world.gpkg";
  std::string encoding = "UTF-8";
  int edition = 1;

  void fields(Fields& f) {
    f("seed", seed, "The number from which every roll follows");
    f("output", output, "The GeoPackage to write");
    f("encoding", encoding, "The encoding of text tables that have no byte-order mark, such as windows-1252");
    f("edition", edition,
      "Of the built-in tables, which serve wherever the config names none. 2 has twice the entries, and creatures. It "
      "also reads the two ways to save an accent alike",
      between(1, 2));
  }
};

/// The whole config as one group: the top level, then a group for each key among `sections`.
/// Sections that share a key become one, and each of them takes the keys that it declares.
Setting describe_config(TopLevel& top, const std::vector<Setting>& sections);

}  // namespace hexstock::config
