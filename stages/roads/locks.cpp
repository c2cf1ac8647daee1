#include <algorithm>
#include <set>

#include "stages/roads/plan.hpp"

namespace hexstock::stages::roads {
namespace {

HexIndex hex_in(const Grid& grid, const RowEdit& row, const std::string& column) {
  const Cell* cell = row.find(column);
  const std::optional<std::int64_t> id = cell != nullptr ? to_integer(*cell) : std::nullopt;
  return id ? grid.index_of_id(*id) : kNoHex;
}

Kind kind_in(const RowEdit& row) {
  const Cell* cell = row.find("kind");
  for (const Kind kind : kKinds) {
    if (cell != nullptr && same_name(to_text(*cell), name_of(kind))) return kind;
  }
  return Kind::track;
}

bool is_held(const RowEdit& row) { return row.frozen && !row.deleted; }

/// Whether the locked regions hold just the stretches that the plan gives them.
bool agrees(const Inputs& in, const Plan& plan, const std::set<const Region*>& locked) {
  auto unmatched = std::ranges::count_if(*in.road_edits, [](const auto& row) { return is_held(row.second); });
  for (const Stretch& stretch : plan.stretches) {
    if (!locked.contains(stretch.region)) continue;
    const auto row = in.road_edits->find(stretch.key(*in.grid));
    if (row == in.road_edits->end()) return false;
    if (row->second.deleted) continue;
    if (!row->second.frozen || hex_in(*in.grid, row->second, "to_hex") != stretch.hexes.back()) return false;
    --unmatched;
  }
  return unmatched == 0;
}

}  // namespace

Closed find_closed(const Inputs& in, const Places& places, const Costs& costs, const Plan& plan) {
  const Grid& grid = *in.grid;
  if (!in.regions) return {};
  std::set<const Region*> locked;
  for (const Region& region : in.regions->list) {
    const auto row = in.region_edits->find(region.key);
    if (row != in.region_edits->end() && row->second.frozen) locked.insert(&region);
  }
  if (locked.empty() || agrees(in, plan, locked)) return {};

  Closed closed{.hexes = std::vector<bool>(grid.size())};
  for (HexIndex h = 0; h < grid.size(); ++h) closed.hexes[h] = locked.contains(in.region_at(h));
  const auto is_open = [&](HexIndex h) { return costs.is_land(h) && !closed.has(h); };
  const auto add_gate = [&](HexIndex h, Kind kind) {
    if (!costs.is_land(h) || (closed.has(h) && std::ranges::none_of(grid.neighbours(h), is_open))) return;
    Kind& best = closed.gates.try_emplace(h, kind).first->second;
    best = std::min(best, kind);
  };
  for (const auto& [key, row] : *in.road_edits) {
    if (!is_held(row)) continue;
    for (const char* end : {"from_hex", "to_hex"}) add_gate(hex_in(grid, row, end), kind_in(row));
  }
  for (const HexIndex town : places.towns) {
    if (closed.has(town)) add_gate(town, Kind::track);
  }
  return closed;
}

}  // namespace hexstock::stages::roads
