#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "publish/bundles/disk.hpp"
#include "publish/bundles/entries.hpp"
#include "publish/key/key.hpp"

namespace hexstock::publish {

/// A file for each region, an index, and the dungeons' plans.
Bundle markdown_key(const WorldKey& key);

struct KeyFile {
  std::string name;
  std::string text;
};

/// Throws Error for those that cannot be read.
std::vector<KeyFile> read_key_files(const std::vector<std::string>& paths);

struct Import {
  struct Edit {
    Address address;
    std::string text;
  };
  std::vector<Edit> edits;
  std::vector<std::string> warnings;
  /// The files whose markers must be renewed once the edits are in the world.
  std::vector<KeyFile> renewed;
};

/// The entries that were edited in the files and not in the world. With `force`, those edited in both too.
/// Throws Error for a file that is not a referee's key.
Import plan_import(const StoredWorld& world, const std::vector<KeyFile>& files, bool force);

}  // namespace hexstock::publish
