#include "engine/world_nearby.hpp"

#include <algorithm>
#include <set>

#include "engine/pins.hpp"
#include "engine/read_work.hpp"

namespace hexstock::engine {
namespace {

Box box_around(const Grid& grid, const std::vector<HexIndex>& hexes) {
  Box box;
  const Point margin{grid.lattice().size, grid.lattice().size};
  for (const HexIndex h : hexes) {
    box.add(grid.centre(h) - margin);
    box.add(grid.centre(h) + margin);
  }
  return box;
}

/// With those that no hex owns, since their shapes may lie anywhere.
std::vector<Fid> rows_of_hexes(const Scan& scan, const std::vector<HexIndex>& hexes, const LayerScan& layer) {
  std::set<std::string, std::less<>> keys{""};
  for (const HexIndex h : hexes) keys.insert(scan.written.grid.key(h));
  std::vector<Fid> fids;
  for (const std::size_t row : rows_owned_by(*scan.store, layer.layer.name, keys)) fids.push_back(layer.fids[row]);
  return fids;
}

}  // namespace

WorldNearby::WorldNearby(std::unique_ptr<const Store> file, Remake remake, const Stages& stages)
    : WorldInStore(std::move(file), std::move(remake)), scan_(std::make_unique<Scan>(store(), declare_schema(stages))) {
  find_work(*scan_);
}

WorldNearby::~WorldNearby() = default;

const Grid& WorldNearby::grid() const { return scan_->written.grid; }

HandWork WorldNearby::hand_work() const {
  Pins pins = pins_of(scan_->work(), *scan_, grid(), value(key::adopted).value_or(AdoptedLayer{}));
  HandWork work{.hex_pins = std::move(pins.hexes), .rerolls = std::move(pins.rerolls)};
  for (const auto& [key, row] : scan_->hexes().rows) {
    if (row.is_locked) work.locked_hexes.insert(row.stored);
  }
  return work;
}

void WorldNearby::look_around(HexIndex centre, int steps) {
  hexes_.clear();
  for (int ring = 0; ring <= steps; ++ring)
    grid().for_each_on_ring(centre, ring, [&](HexIndex h) { hexes_.push_back(h); });
}

std::optional<std::vector<Fid>> WorldNearby::wanted_rows(const std::string& name) const {
  const LayerScan* layer = scan_->find(name);
  if (hexes_.empty() || layer == nullptr || !layer->is_in_file) return std::nullopt;
  std::vector<Fid> fids;
  if (layer->is_hexes()) {
    for (const HexIndex h : hexes_) fids.push_back(layer->fids[h]);
  } else {
    if (layer->is_owned_by_hexes()) {
      fids = rows_of_hexes(*scan_, hexes_, *layer);
    } else if (layer->layer.geometry != GeometryType::none) {
      fids = store().rows_within(name, box_around(grid(), hexes_));
    } else {
      return std::nullopt;
    }
    // The user may have moved or added these.
    for (const auto& [key, row] : layer->rows) fids.push_back(row.fid);
  }
  std::erase(fids, kNoFid);
  std::ranges::sort(fids);
  fids.erase(std::ranges::unique(fids).begin(), fids.end());
  return fids;
}

}  // namespace hexstock::engine
