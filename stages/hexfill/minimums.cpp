#include "stages/hexfill/minimums.hpp"

#include <queue>

#include "core/parallel.hpp"
#include "stocking/matcher.hpp"

namespace hexstock::stages::hexfill {
namespace {

using stocking::Matcher;

/// An opening as one entry sees it.
struct Bid {
  double clock;
  Digest key;
  std::uint32_t opening;
  stocking::PoolId pool;

  auto operator<=>(const Bid&) const = default;
};

struct OpenPool {
  stocking::Keys keys;
  std::vector<std::uint32_t> openings;
};

/// An entry that is owed placements. It finds its earliest openings a few at a time, up to a horizon.
struct Bidder {
  EntryId entry = kNoEntry;
  std::int64_t owed = 0;
  std::vector<std::pair<stocking::PoolId, double>> pools;  ///< With its weight there.
  std::vector<Bid> bids;                                   ///< The earliest last.
  double horizon = 0;
  bool has_seen_all = false;

  [[nodiscard]] bool is_spent() const { return bids.empty() && has_seen_all; }
  [[nodiscard]] bool is_due() const { return !bids.empty() && (has_seen_all || bids.back().clock <= horizon); }
  [[nodiscard]] double next_time() const { return is_due() ? bids.back().clock : horizon; }
};

class Auction {
 public:
  Auction(std::span<const Field> fields, Contest& contest) : contest_(&contest), pools_(contest.fits.size()) {
    enter_bidders(fields);
  }

  std::vector<std::uint32_t> run() {
    Matcher matcher = make_matcher();
    parallel_for(bidders_.size(), [&](Matcher::Index b) { look_further(b, matcher); }, 4);
    using Event = std::pair<double, Matcher::Index>;
    std::priority_queue<Event, std::vector<Event>, std::greater<>> events;
    for (Matcher::Index b = 0; b < bidders_.size(); ++b) events.emplace(0, b);
    std::vector<std::uint32_t> reserved;
    while (matcher.remaining() > 0) {
      const auto [time, b] = events.top();
      events.pop();
      Bidder& bidder = bidders_[b];
      if (time >= bidder.next_time()) bid(b, matcher, reserved);
      if (matcher.wants_more(b) && !bidder.is_spent()) events.emplace(bidder.next_time(), b);
    }
    return reserved;
  }

 private:
  /// The pin's bid, if the race could have given it: its entry beats every other that can never fill up.
  [[nodiscard]] std::optional<Bid> bid_of_pin(std::span<const Field> fields, std::uint32_t o) const {
    const Opening& pin = contest_->openings[o];
    const auto runs = [&](EntryId e) { return e == pin.entry || contest_->rules[e].max == stocking::kNoLimit; };
    if (fields.empty() || fields[pin.pool].winner(pin.key, runs) != pin.entry) return std::nullopt;
    const auto fit = std::ranges::lower_bound(contest_->fits[pin.pool], pin.entry, {}, &stocking::Fit::entry);
    return Bid{stocking::clock_of(stocking::roll_of(pin.key, contest_->rules[pin.entry].key), fit->weight), pin.key, o};
  }

  void enter_bidders(std::span<const Field> fields) {
    std::vector<Bidder> all(contest_->rules.size());
    for (std::uint32_t o = 0; o < contest_->openings.size(); ++o) {
      const Opening& opening = contest_->openings[o];
      if (opening.entry == kNoEntry) {
        pools_[opening.pool].keys.add(opening.key);
        pools_[opening.pool].openings.push_back(o);
      } else if (contest_->rules[opening.entry].min > 0) {
        if (const auto pin = bid_of_pin(fields, o)) all[opening.entry].bids.push_back(*pin);
      }
    }
    for (stocking::PoolId pool = 0; pool < pools_.size(); ++pool) {
      if (pools_[pool].openings.empty()) continue;
      for (const stocking::Fit& fit : contest_->fits[pool]) {
        if (contest_->rules[fit.entry].min > 0) all[fit.entry].pools.emplace_back(pool, fit.weight);
      }
    }
    const std::vector<std::int64_t> pinned = contest_->placed();
    for (EntryId e = 0; e < all.size(); ++e) {
      Bidder& bidder = all[e];
      const stocking::Rule& rule = contest_->rules[e];
      bidder.entry = e;
      bidder.owed = rule.min - pinned[e] + std::ssize(bidder.bids);
      // Where the maximum leaves no room to do without them, its earliest pins count at once.
      std::ranges::sort(bidder.bids, std::greater{});
      for (; !bidder.bids.empty() && bidder.owed > rule.max - pinned[e]; --bidder.owed) bidder.bids.pop_back();
      if (bidder.owed > 0) bidders_.push_back(std::move(bidder));
    }
  }

  /// A bidder's pins are a pool that suits it alone.
  Matcher make_matcher() {
    std::vector<std::int64_t> places;
    places.reserve(pools_.size() + bidders_.size());
    for (const OpenPool& pool : pools_) places.push_back(std::ssize(pool.openings));
    std::vector<Matcher::Claimant> claimants;
    for (Bidder& bidder : bidders_) {
      Matcher::Claimant& claimant = claimants.emplace_back(Matcher::Claimant{.claims = bidder.owed});
      for (const auto& [pool, weight] : bidder.pools) claimant.pools.push_back(pool);
      if (bidder.bids.empty()) continue;
      for (Bid& pin : bidder.bids) pin.pool = places.size();
      claimant.pools.push_back(places.size());
      places.push_back(std::ssize(bidder.bids));
    }
    return {std::move(claimants), std::move(places)};
  }

  /// Moves the horizon out, and adds the bids that lie before it.
  void look_further(Matcher::Index b, const Matcher& matcher) {
    constexpr std::int64_t kMostAtFirst = 64;
    constexpr double kLatestClock = 23;  // At weight 1, of the highest roll.
    Bidder& bidder = bidders_[b];
    std::erase_if(bidder.pools, [&](const auto& pool) { return !matcher.may_take(b, pool.first); });
    double rate = 0;
    for (const auto& [pool, weight] : bidder.pools) rate += weight * pools_[pool].openings.size();
    const double from = bidder.horizon;
    if (rate > 0) bidder.horizon = std::max(4 * from, std::min((2 * bidder.owed) + 4, kMostAtFirst) / rate);
    bidder.has_seen_all = true;
    const Digest key = contest_->rules[bidder.entry].key;
    std::vector<std::uint32_t> found;
    for (const auto& [pool, weight] : bidder.pools) {
      bidder.has_seen_all = bidder.has_seen_all && bidder.horizon * weight > kLatestClock;
      pools_[pool].keys.find_low_rolls(key, bidder.horizon * weight, found);
      for (const std::uint32_t i : found) {
        const std::uint32_t o = pools_[pool].openings[i];
        const Opening& opening = contest_->openings[o];
        if (opening.entry != kNoEntry) continue;
        const double clock = stocking::clock_of(stocking::roll_of(opening.key, key), weight);
        if (clock > from && clock <= bidder.horizon) bidder.bids.push_back({clock, opening.key, o, pool});
      }
    }
    std::ranges::sort(bidder.bids, std::greater{});
  }

  void bid(Matcher::Index b, Matcher& matcher, std::vector<std::uint32_t>& reserved) {
    Bidder& bidder = bidders_[b];
    if (!bidder.is_due()) {
      throw_if_stopped();
      look_further(b, matcher);
      return;
    }
    const Bid next = bidder.bids.back();
    bidder.bids.pop_back();
    Opening& opening = contest_->openings[next.opening];
    if (next.pool >= pools_.size()) {
      matcher.take(b, next.pool);
    } else if (opening.entry == kNoEntry && matcher.take(b, next.pool)) {
      opening.entry = bidder.entry;
      reserved.push_back(next.opening);
    }
  }

  Contest* contest_;
  std::vector<OpenPool> pools_;
  std::vector<Bidder> bidders_;
};

}  // namespace

std::vector<std::uint32_t> reserve_minimums(std::span<const Field> fields, Contest& contest) {
  return Auction(fields, contest).run();
}

}  // namespace hexstock::stages::hexfill
