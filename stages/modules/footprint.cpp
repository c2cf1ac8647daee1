#include "stages/modules/footprint.hpp"

#include <algorithm>

#include "core/digest.hpp"

namespace hexstock::stages::modules {
namespace {

std::int64_t ids_in_a_column(const Lattice& lattice) {
  std::int64_t ids = 1000;
  while (ids < lattice.rows) ids *= 10;
  return ids;
}

}  // namespace

Footprint Footprint::of(const Lattice& lattice, Hex centre, int shape, int rotation) {
  Footprint footprint{{centre}, static_cast<std::int8_t>(shape), static_cast<std::int8_t>(rotation)};
  for (int k = 1; k < kModuleHexes; ++k) {
    footprint.hexes[k] = lattice.neighbour(centre, (kShapeSides[shape - 1][k - 1] + rotation) % kSides);
  }
  return footprint;
}

bool Footprint::covers(Hex hex) const { return std::ranges::find(hexes, hex) != hexes.end(); }

std::vector<Footprint> Footprint::fudges(const Lattice& lattice) const {
  std::vector<Footprint> all;
  for (std::int8_t k = 1; k < kModuleHexes; ++k) {
    Footprint fudged = *this;
    fudged.moved = k;
    for (int other = 1; other < kModuleHexes; ++other) {
      for (int side = 0; other != k && side < kSides; ++side) {
        fudged.hexes[k] = lattice.neighbour(hexes[other], side);
        if (lattice.distance(fudged.hexes[k], centre()) == 2) all.push_back(fudged);
      }
    }
  }
  return all;
}

std::string Footprint::fudge_note(const Lattice& lattice) const {
  if (moved == 0) return "";
  const Hex due = of(lattice, centre(), shape, rotation).hexes[moved];
  return (lattice.contains(due) ? label_of(due) : "a hex off the map") + " moved to " + label_of(hexes[moved]);
}

std::uint64_t Footprint::key() const {
  Digest digest = 0;
  for (const Hex hex : hexes) digest = combine(digest, hex.packed());
  return digest;
}

std::int64_t module_id_of(const Lattice& lattice, Hex centre) {
  return (centre.col * ids_in_a_column(lattice)) + centre.row;
}

std::optional<Hex> centre_of_module(const Lattice& lattice, std::int64_t id) {
  const std::int64_t col = id / ids_in_a_column(lattice);
  if (id < 0 || col >= lattice.columns) return std::nullopt;
  return Hex{static_cast<std::int32_t>(col), static_cast<std::int32_t>(id % ids_in_a_column(lattice))};
}

}  // namespace hexstock::stages::modules
