#include "text/race.hpp"

#include <algorithm>
#include <array>
#include <limits>
#include <tuple>

#if defined(__x86_64__) && defined(__GLIBC__) && !defined(__SANITIZE_THREAD__)
#define HEXSTOCK_WIDEST_VECTORS [[gnu::target_clones("avx512f", "avx2", "default")]]
#else
#define HEXSTOCK_WIDEST_VECTORS
#endif

namespace hexstock::text {
namespace {

/// A permutation of the keys that the dice choose. The keys are hashes already, so one multiplication is enough.
struct Shuffle {
  std::uint32_t mask;
  std::uint32_t factor;

  explicit Shuffle(Dice dice) : mask(dice.bits()), factor((dice.bits() >> 32U) | 1U) {}
  std::uint32_t operator()(std::uint32_t key) const { return (key ^ mask) * factor; }

  /// Each round of Newton's method doubles the bits of the factor's inverse that are right, from three.
  [[nodiscard]] std::uint32_t key_that_draws(std::uint32_t draw) const {
    std::uint32_t inverse = factor;
    for (int round = 0; round < 4; ++round) inverse *= 2 - (factor * inverse);
    return (draw * inverse) ^ mask;
  }
};

/// A runner's draw above its index, so that the least of these names the lowest draw.
std::uint64_t ranked(std::uint32_t draw, std::uint32_t index) { return (std::uint64_t{draw} << 32U) | index; }

/// Written lane by lane so that the compiler turns it into vector instructions. There are at least `Lanes` keys.
template <std::uint32_t Lanes>
[[gnu::always_inline]] inline std::uint32_t lowest_in_lanes(const std::uint32_t* keys, std::uint32_t count,
                                                            Shuffle shuffle) {
  // The last keys come first, so that what is left is whole blocks. A key that is drawn twice does no harm.
  std::array<std::uint32_t, Lanes> lowest{};
  const std::uint32_t* last = keys + count - Lanes;
  for (std::size_t lane = 0; lane < Lanes; ++lane) lowest[lane] = shuffle(last[lane]);
  for (; keys < last; keys += Lanes) {
#pragma GCC unroll 8
    for (std::size_t lane = 0; lane < Lanes; ++lane) lowest[lane] = std::min(lowest[lane], shuffle(keys[lane]));
  }
  std::uint32_t least = std::numeric_limits<std::uint32_t>::max();
  for (const std::uint32_t draw : lowest) least = std::min(least, draw);
  return least;
}

constexpr std::uint32_t kFewLanes = 16;
constexpr std::uint32_t kManyLanes = 64;

HEXSTOCK_WIDEST_VECTORS std::uint32_t lowest_of_many(const std::uint32_t* keys, std::uint32_t count, Shuffle shuffle) {
  return count < 4 * kManyLanes ? lowest_in_lanes<kFewLanes>(keys, count, shuffle)
                                : lowest_in_lanes<kManyLanes>(keys, count, shuffle);
}

/// The keys are sorted.
std::uint64_t lowest_draw(const std::uint32_t* keys, std::uint32_t begin, std::uint32_t end, Shuffle shuffle) {
  if (end - begin < 2 * kFewLanes) {
    std::uint64_t best = std::numeric_limits<std::uint64_t>::max();
    for (std::uint32_t i = begin; i < end; ++i) best = std::min(best, ranked(shuffle(keys[i]), i));
    return best;
  }
  // Finding whose draw it was afterwards is cheaper than keeping track. This search has no branch to guess wrong.
  const std::uint32_t draw = lowest_of_many(keys + begin, end - begin, shuffle);
  const std::uint32_t key = shuffle.key_that_draws(draw);
  for (std::uint32_t count = end - begin; count > 1; count -= count / 2) {
    begin += keys[begin + (count / 2)] <= key ? count / 2 : 0;
  }
  return ranked(draw, begin);
}

/// The earliest clock so far. A clock lies between u / weight and u / (1 - u) / weight, which decides most
/// comparisons with no logarithm.
class Leader {
 public:
  void challenge(std::uint64_t rank, double weight) {
    const Clock rival{static_cast<double>(rank >> 32U) * 0x1p-32, weight};
    if (index_ == Race::kNobody || rival.is_before(clock_)) {
      clock_ = rival;
      index_ = static_cast<std::uint32_t>(rank);
    }
  }
  [[nodiscard]] std::uint32_t index() const { return index_; }

 private:
  struct Clock {
    double unit = 0;
    double weight = 0;

    [[nodiscard]] bool is_before(const Clock& other) const {
      const double mine = unit * other.weight;
      const double theirs = other.unit * weight;
      if (mine < theirs * (1 - unit)) return true;
      if (theirs < mine * (1 - other.unit)) return false;
      return portable::log(1 - unit) * other.weight > portable::log(1 - other.unit) * weight;
    }
  };

  Clock clock_;
  std::uint32_t index_ = Race::kNobody;
};

struct Entrant {
  std::uint32_t key;
  double weight;
  std::uint32_t position;
};

/// Gives a new key to each repeated line, and to the rare line whose key is another's too.
void separate_keys(std::vector<Entrant>& entrants, const std::vector<Race::Runner>& runners) {
  for (bool clashed = true; clashed;) {
    std::ranges::sort(entrants, {}, [&](const Entrant& e) {
      return std::tuple(e.key, runners[e.position].text, e.weight, e.position);
    });
    clashed = false;
    for (std::size_t first = 0, i = 1; i < entrants.size(); ++i) {
      if (entrants[i].key != entrants[first].key) {
        first = i;
      } else {
        entrants[i].key = static_cast<std::uint32_t>(combine(entrants[i].key, i - first));
        clashed = true;
      }
    }
  }
}

}  // namespace

Race::Race(const std::vector<Runner>& runners) {
  std::vector<Entrant> entrants;
  entrants.reserve(runners.size());
  for (std::uint32_t r = 0; r < runners.size(); ++r) {
    const auto key = static_cast<std::uint32_t>(digest_of(runners[r].text));
    if (runners[r].weight > 0) entrants.push_back({key, runners[r].weight, r});
  }
  separate_keys(entrants, runners);
  std::ranges::sort(entrants, {}, [](const Entrant& e) { return std::pair(e.weight, e.key); });
  keys_.reserve(entrants.size());
  positions_.reserve(entrants.size());
  for (const Entrant& entrant : entrants) {
    const auto index = static_cast<std::uint32_t>(keys_.size());
    if (heats_.empty() || heats_.back().weight != entrant.weight) heats_.push_back({entrant.weight, index, index});
    ++heats_.back().end;
    keys_.push_back(entrant.key);
    positions_.push_back(entrant.position);
  }
}

std::uint32_t Race::winner(Dice dice) const {
  const Shuffle shuffle(dice);
  Leader leader;
  for (const Heat& heat : heats_)
    leader.challenge(lowest_draw(keys_.data(), heat.begin, heat.end, shuffle), heat.weight);
  return leader.index() == kNobody ? kNobody : positions_[leader.index()];
}

std::uint32_t Race::winner_except(Dice dice, std::span<const std::uint32_t> barred) const {
  if (const std::uint32_t first = winner(dice); !std::ranges::binary_search(barred, first)) return first;
  const Shuffle shuffle(dice);
  Leader leader;
  for (const Heat& heat : heats_) {
    for (std::uint32_t i = heat.begin; i < heat.end; ++i) {
      if (!std::ranges::binary_search(barred, positions_[i]))
        leader.challenge(ranked(shuffle(keys_[i]), i), heat.weight);
    }
  }
  return leader.index() == kNobody ? kNobody : positions_[leader.index()];
}

double Race::total_weight() const {
  double total = 0;
  for (const Heat& heat : heats_) total += heat.weight * (heat.end - heat.begin);
  return total;
}

}  // namespace hexstock::text
