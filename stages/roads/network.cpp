#include "stages/roads/network.hpp"

#include <algorithm>
#include <queue>
#include <tuple>
#include <utility>

namespace hexstock::stages::roads {
namespace {

/// The cheapest way between two hubs whose grounds touch, which steps from `near` to `far`.
struct Link {
  HexIndex from;
  HexIndex to;
  std::uint64_t cost;
  HexIndex near;
  HexIndex far;

  friend auto operator<=>(const Link&, const Link&) = default;
};

/// Cheapest first.
std::vector<Link> links_in(const Grid& grid, const Spread& ways, const StepCost& step_cost) {
  std::vector<Link> links;
  for (HexIndex h = 0; h < grid.size(); ++h) {
    for (int side = 0; side < kSides && ways.reached(h); ++side) {
      const HexIndex next = grid.neighbour(h, side);
      if (next == kNoHex || !ways.reached(next) || ways.source[h] >= ways.source[next]) continue;
      const std::uint64_t step = step_cost(h, side, next);
      if (step != kBarred)
        links.push_back({ways.source[h], ways.source[next], ways.cost[h] + step + ways.cost[next], h, next});
    }
  }
  std::ranges::sort(links);
  const auto repeats = std::ranges::unique(links, {}, [](const Link& link) { return std::pair(link.from, link.to); });
  links.erase(repeats.begin(), repeats.end());
  std::ranges::sort(links, {}, [](const Link& link) { return std::tuple(link.cost, link.from, link.to); });
  return links;
}

/// The links that have been built.
class HubGraph {
 public:
  void add(const Link& link) {
    hubs_[link.from].links.emplace_back(link.cost, link.to);
    hubs_[link.to].links.emplace_back(link.cost, link.from);
  }

  bool has_way(HexIndex from, HexIndex to, std::uint64_t budget) {
    ++search_;
    std::priority_queue<Reach, std::vector<Reach>, std::greater<>> waiting;
    for (waiting.emplace(0, from); !waiting.empty();) {
      const auto [so_far, h] = waiting.top();
      waiting.pop();
      Hub& hub = hubs_[h];
      if (std::exchange(hub.last_search, search_) == search_) continue;
      for (const auto& [cost, next] : hub.links) {
        if (so_far + cost > budget) continue;
        if (next == to) return true;
        waiting.emplace(so_far + cost, next);
      }
    }
    return false;
  }

 private:
  using Reach = std::pair<std::uint64_t, HexIndex>;
  struct Hub {
    std::vector<Reach> links;
    std::size_t last_search = 0;
  };

  std::unordered_map<HexIndex, Hub> hubs_;
  std::size_t search_ = 0;
};

}  // namespace

void Network::lay(const std::vector<HexIndex>& path, Kind kind) {
  const std::size_t steps_before = owners_.size();
  for (std::size_t i = 1; i < path.size(); ++i) {
    const int side = side_toward(*grid_, path[i - 1], path[i]);
    owners_.try_emplace(step_of(path[i - 1], path[i]), routes_.size());
    sides_[path[i - 1]] |= 1U << static_cast<unsigned>(side);
    sides_[path[i]] |= 1U << static_cast<unsigned>(opposite(side));
  }
  if (owners_.size() > steps_before) routes_.push_back({kind, path.front(), path.back()});
}

std::vector<int> Network::sides(HexIndex h) const {
  std::vector<int> found;
  for (int side = 0; side < kSides; ++side) {
    if (has(h, side)) found.push_back(side);
  }
  return found;
}

void join_hubs(const Grid& grid, const std::vector<HexIndex>& hubs, Kind kind, const StepCost& step_cost, double detour,
               Network& network) {
  if (hubs.size() < 2) return;
  const Spread ways = spread(grid, hubs, step_cost);
  HubGraph built;
  for (const Link& link : links_in(grid, ways, step_cost)) {
    if (built.has_way(link.from, link.to, static_cast<std::uint64_t>(detour * static_cast<double>(link.cost))))
      continue;
    built.add(link);
    std::vector<HexIndex> path = ways.path_to(link.near);
    for (HexIndex h = link.far; h != kNoHex; h = ways.previous[h]) path.push_back(h);
    network.lay(path, kind);
  }
}

void reach_out(const Grid& grid, const std::vector<HexIndex>& sites, std::vector<HexIndex> towns,
               const StepCost& step_cost, Cost reach, Network& network) {
  if (sites.empty()) return;
  for (HexIndex h = 0; h < grid.size(); ++h) {
    if (network.degree(h) > 0) towns.push_back(h);
  }
  const Spread ways = spread(grid, towns, step_cost, {.cost = reach});
  for (const HexIndex site : sites) {
    if (ways.reached(site)) network.lay(ways.path_to(site), Kind::track);
  }
}

}  // namespace hexstock::stages::roads
