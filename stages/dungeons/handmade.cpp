#include "stages/dungeons/handmade.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <bit>
#include <set>

#include "stocking/matcher.hpp"

namespace hexstock::stages::dungeons {
namespace {

using stocking::Matcher;

double fit_of(const Handmade& row, const Dungeon& dungeon, stocking::Land land) {
  const bool is_allowed =
      row.habitat.allows(land.region(dungeon.hex)) && row.slot.value_or(dungeon.slot) == dungeon.slot;
  return is_allowed ? row.habitat.share(land.biome(dungeon.hex)) : 0;
}

/// 0 for the first 32 to 64 slots in the order of the draw, 1 for as many again, and so on in doubling bands.
/// Rows go to the earliest band that has room, so the dungeons of a higher `count` seldom draw one away.
int band_of(const Dungeon& dungeon, const Inputs& in, std::int64_t land_hexes) {
  constexpr double kFirstBand = 32;
  return std::bit_width(static_cast<std::uint64_t>(in.roll(dungeon.hex, dungeon.slot) * land_hexes / kFirstBand));
}

void match(const std::vector<const Handmade*>& rows, const std::vector<Dungeon*>& free, const Inputs& in) {
  struct Offer {
    double clock;
    Matcher::Index row;
    Matcher::Index pool;
    Dungeon* dungeon;
  };
  const std::int64_t land_hexes = in.land_hexes();
  std::map<std::tuple<BiomeId, RegionId, Slot>, Matcher::Index> pools;
  std::vector<std::int64_t> places;
  std::vector<Matcher::Claimant> claimants(rows.size(), {.claims = 1});
  std::map<int, std::vector<std::pair<Dungeon*, Matcher::Index>>> bands;
  for (Dungeon* dungeon : free) {
    const auto [pool, is_new] =
        pools.try_emplace({in.land().biome(dungeon->hex), in.land().region(dungeon->hex), dungeon->slot}, pools.size());
    for (std::size_t r = 0; is_new && r < rows.size(); ++r) {
      if (fit_of(*rows[r], *dungeon, in.land()) > 0) claimants[r].pools.push_back(pool->second);
    }
    places.resize(pools.size());
    ++places[pool->second];
    bands[band_of(*dungeon, in, land_hexes)].emplace_back(dungeon, pool->second);
  }

  Matcher matcher(std::move(claimants), std::move(places));
  for (const auto& [band, members] : bands) {
    std::vector<Offer> offers;
    for (Matcher::Index r = 0; r < rows.size() && matcher.remaining() > 0; ++r) {
      if (!matcher.wants_more(r)) continue;
      const Dice dice = in.dice->with("handmade").with(fold(rows[r]->id));
      for (const auto& [dungeon, pool] : members) {
        const double fit = fit_of(*rows[r], *dungeon, in.land());
        if (fit > 0) offers.push_back({dice.at(in.grid->hex(dungeon->hex)).clock(fit), r, pool, dungeon});
      }
    }
    std::ranges::stable_sort(offers, {}, &Offer::clock);
    for (const Offer& offer : offers) {
      if (offer.dungeon->handmade.empty() && matcher.take(offer.row, offer.pool)) {
        offer.dungeon->handmade = rows[offer.row]->id;
      }
    }
  }
}

void warn_of_unplaced(const std::vector<Handmade>& rows, const Inputs& in, const std::vector<Dungeon>& dungeons,
                      Context& context) {
  std::set<std::string> placed;
  for (const Dungeon& dungeon : dungeons) placed.insert(fold(dungeon.handmade));
  for (const Handmade& row : rows) {
    if (placed.contains(fold(row.id))) continue;
    const auto fits = [&](const Dungeon& dungeon) { return fit_of(row, dungeon, in.land()) > 0; };
    const char* cause = std::ranges::any_of(dungeons, fits)
                            ? "every dungeon that it fits is taken. Raise `count`, or give it a `hex`"
                            : "no dungeon lies in its biomes and regions. Raise `count`, or give it a `hex`";
    context.warn(fmt::format("{}: {} is not placed: {}", row.where.str(), in_quotes(row.id),
                             row.hex == kNoHex ? cause : "a lock or an edit holds its hex. Unlock or reset that"));
  }
}

}  // namespace

void assign_handmade(const std::vector<Handmade>& rows, const Inputs& in, std::vector<Dungeon>& dungeons,
                     Context& context) {
  std::set<std::string> pinned;
  std::vector<Dungeon*> free;
  for (Dungeon& dungeon : dungeons) {
    if (const Cell* pin = in.edit(dungeon.hex, dungeon.slot).find("handmade")) {
      dungeon.handmade = to_text(*pin);
      pinned.insert(fold(dungeon.handmade));
    } else {
      free.push_back(&dungeon);
    }
  }
  std::vector<const Handmade*> roaming;
  for (const Handmade& row : rows) {
    if (pinned.contains(fold(row.id))) continue;
    if (row.hex == kNoHex) {
      roaming.push_back(&row);
    } else if (const auto home = std::ranges::find(free, row.hex, &Dungeon::hex); home != free.end()) {
      (*home)->handmade = row.id;
      free.erase(home);
    }
  }
  if (!roaming.empty()) match(roaming, free, in);
  warn_of_unplaced(rows, in, dungeons, context);
}

}  // namespace hexstock::stages::dungeons
