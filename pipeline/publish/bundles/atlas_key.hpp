#pragma once

#include <string>
#include <vector>

#include "publish/key/references.hpp"

namespace hexstock::publish {

/// Writes the key for the atlas as JSON, with a line for each hex or page. `data/atlas/types/key.d.ts`
/// gives their form.
class AtlasKey {
 public:
  /// For each hex, the others whose texts speak of it.
  using Mentions = PerHex<std::vector<HexIndex>>;

  /// `key` must outlive it.
  explicit AtlasKey(const WorldKey& key);

  [[nodiscard]] std::string chapter(const Chapter& chapter) const;
  [[nodiscard]] std::string list(const PageList& list) const;

 private:
  const WorldKey* key_;
  References references_;
  Mentions mentions_;
  LocalOddsOf local_odds_;
};

}  // namespace hexstock::publish
