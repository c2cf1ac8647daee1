#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/grid.hpp"
#include "core/key.hpp"

namespace hexstock {

struct Region {
  std::string key;    ///< Never changes: the polygons' own name, or a grown region's number. Roll dice on this.
  std::string name;   ///< As the user may have renamed it.
  std::string style;  ///< Of the names in it: the fact @style.

  void serialise(auto& io) { io(key, name, style); }
};

using RegionId = std::uint32_t;
inline constexpr RegionId kNoRegion = 0xFFFFFFFF;

struct Regions {
  std::vector<Region> list;  ///< Sorted by key.
  PerHex<RegionId> of_hex;

  /// By its name, or by the name that it had before the user changed it.
  [[nodiscard]] std::optional<RegionId> find(std::string_view name) const;
  [[nodiscard]] std::vector<std::string> names() const;
  [[nodiscard]] const Region* at(HexIndex h) const { return of_hex[h] == kNoRegion ? nullptr : &list[of_hex[h]]; }
  void serialise(auto& io) { io(list, of_hex); }
};

namespace key {
inline constexpr Key<Regions> regions{"regions"};
}  // namespace key

}  // namespace hexstock
