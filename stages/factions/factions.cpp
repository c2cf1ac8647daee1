#include <fmt/core.h>

#include <algorithm>

#include "core/parallel.hpp"
#include "core/reasons.hpp"
#include "rules/fresh_names.hpp"
#include "stages/factions/holdings.hpp"
#include "text/hex_tree.hpp"

namespace hexstock::stages::factions {
namespace {

struct Outputs {
  Factions factions;
  Reasons reasons;

  void fields(Writes& f) {
    f(key::factions, factions);
    f(key::reasons, reasons);
  }
};

/// The faith that the user's polygons give to the realm whose capital is this faction's seat, or "".
std::string given_name_of(const Placed& faction, const Inputs& in) {
  if (!in.realms || faction.kind != kFaith) return "";
  const auto realm = std::ranges::find(in.realms->list, faction.seat.hex, &Realm::capital);
  return realm == in.realms->list.end() ? "" : realm->given_faith;
}

void name_all(Board& board) {
  const Inputs& in = board.in();
  FreshNames names;
  for (Placed& faction : board.factions) {
    if (faction.name.empty()) faction.name = given_name_of(faction, in);
    names.reserve(faction.name);
  }
  for (Placed& faction : board.factions) {
    if (!faction.name.empty()) continue;
    const Facts facts{{"style", in.places.style_at(faction.seat.hex)}};
    faction.name = names.take(faction.dice,
                              [&](Dice dice) { return in.places.tell("faction name", faction.kind, "", dice, facts); });
  }
}

/// Its row gives only the hex, where a hidden dungeon comes before the landmark.
Spot target_in(HexIndex h, const Inputs& in) {
  const Spot hidden{h, Slot::hidden};
  return in.places.category(hidden) == kDungeon ? hidden : Spot{h};
}

void choose_target(Placed& faction, const Inputs& in) {
  if (const HexIndex h = in.grid().find(faction.typed.text("aim_hex").value_or("")); h != kNoHex) {
    faction.target = target_in(h, in);
    return;
  }
  if (!faction.aim.empty()) return;
  // Dungeons are few, and are what a party is hired for.
  std::vector<std::pair<std::string, double>> odds;
  for (const std::string& category : faction.rules->covets) {
    const double common = category == "lair" || category == "settlement" || category == "weird" ? 0.3 : 1;
    odds.emplace_back(category, category == "dungeon" ? 4 : common);
  }
  const Spot chosen = in.places.choose_near(faction.seat.hex, faction.rules->range,
                                            in.places.odds(odds, odds.empty() ? 1 : 0), faction.dice.with("target"));
  faction.target = target_in(chosen.exists() ? chosen.hex : faction.seat.hex, in);
}

/// The one that the user typed, those of their table, or else the faction whose seat is nearest.
void choose_rivals(std::vector<Placed>& factions, const Inputs& in, Context& context) {
  std::map<std::string, FactionId> by_name;
  std::map<HexIndex, FactionId> by_seat;
  std::vector<std::string> names;
  std::vector<HexIndex> seats;
  for (FactionId id = 0; id < factions.size(); ++id) {
    by_name.emplace(fold(names.emplace_back(factions[id].name)), id);
    if (factions[id].own != nullptr) by_name.emplace(fold(factions[id].own->name), id);
    if (by_seat.emplace(factions[id].seat.hex, id).second) seats.push_back(factions[id].seat.hex);
  }
  const text::HexTree tree(in.grid(), seats);
  for (FactionId id = 0; id < factions.size(); ++id) {
    Placed& faction = factions[id];
    std::vector<std::string> named = faction.own != nullptr ? faction.own->rivals : std::vector<std::string>();
    if (const auto typed = faction.typed.by_hand("rival")) named.insert(named.begin(), *typed);
    for (const std::string& name : named) {
      const auto rival = by_name.find(fold(name));
      if (rival == by_name.end()) {
        context.warn(
            fmt::format("The rival {} of {} is no faction. {}", in_quotes(name), faction.name, suggest(name, names)));
      } else if (rival->second != id && std::ranges::count(faction.rivals, rival->second) == 0) {
        faction.rivals.push_back(rival->second);
      }
    }
    text::HexTree::Found nearest{.distance = std::numeric_limits<int>::max()};
    tree.improve(faction.seat.hex, nearest);
    if (faction.rivals.empty() && nearest.hex != kNoHex) faction.rivals.push_back(by_seat.at(nearest.hex));
  }
}

/// Each realm follows the faith whose seat is nearest to its capital.
std::map<std::string, std::string> faiths_of_realms(const std::vector<Placed>& factions, const Inputs& in) {
  std::vector<const Placed*> faiths;
  for (const Placed& faction : factions) {
    if (same_name(faction.kind, kFaith) && !faction.is_secret) faiths.push_back(&faction);
  }
  std::map<std::string, std::string> names;
  for (std::size_t r = 0; in.realms && r < in.realms->list.size(); ++r) {
    const Realm& realm = in.realms->list[r];
    const auto steps_to = [&](const Placed* faith) { return in.grid().distance(realm.capital, faith->seat.hex); };
    const auto is_given = [&](const Placed* faith) {
      return !realm.given_faith.empty() && given_name_of(*faith, in) == realm.given_faith;
    };
    const auto given = std::ranges::find_if(faiths, is_given);
    if (given != faiths.end() || faiths.empty() || realm.capital == kNoHex) {
      names[in.realms->areas.list[r].key] = given != faiths.end() ? (*given)->name : realm.given_faith;
    } else {
      names[in.realms->areas.list[r].key] = std::ranges::min(faiths, {}, steps_to)->name;
    }
  }
  return names;
}

void note_reasons(const Board& board, Outputs& out) {
  for (const Holding& holding : out.factions.holdings) {
    const Placed* faction = holding.faction != kNoFaction ? &board.factions[holding.faction] : nullptr;
    const char* reason = "The site suits the faction, lies within its range, and its roll beat any other's.";
    if (faction != nullptr && faction->seat == holding.spot)
      reason = "It is the seat. Seats are drawn `factions.spacing` apart.";
    if (faction != nullptr && faction->own != nullptr) reason = "The faction's row of `factions.table` took it.";
    if (Typed(*board.in().holding_edits, holding.spot.key(board.in().grid())).by_hand("faction"))
      reason = "You gave it to the faction.";
    out.reasons.note(kHoldingsLayer, holding.spot.hex, reason);
  }
}

void warn_of_seats_without_sites(const Inputs& in, Context& context) {
  for (const auto& [key, edit] : *in.edits) {
    const HexIndex h = in.grid().find(Typed(edit).by_hand("seat_hex").value_or(""));
    if (h == kNoHex || in.places.site_in(h).exists()) continue;
    context.warn(
        fmt::format("The faction whose seat_hex is {} is left out, since that hex has no site. Name one that has",
                    in.grid().label(h)));
  }
}

/// A site has one holder. Where the user has typed who that is, nothing needs saying.
void warn_of_taken_seats(const Board& board, const Factions& factions, Context& context) {
  const Inputs& in = board.in();
  for (const Faction& faction : factions.list) {
    const Holding* holding = factions.holding_at(faction.seat);
    if (holding == nullptr || holding->holder == faction.name || board.holders.at(faction.seat) == faction.key)
      continue;
    if (Typed(*in.holding_edits, faction.seat.key(in.grid())).by_hand("faction")) continue;
    context.warn(fmt::format("{} has no holding at its seat in {}, since {} holds that site. Give it another seat_hex",
                             in_quotes(faction.name), in.grid().label(faction.seat.hex), in_quotes(holding->holder)));
  }
}

Outputs run(const FactionSettings& settings, const Inputs& in, Context& context) {
  warn_of_seats_without_sites(in, context);
  Board board(in);
  place_own(board, context);
  seat_rolled(settings, board);
  std::ranges::sort(board.factions, {}, &Placed::key);
  name_all(board);
  claim_sites(board);
  for (Placed& faction : board.factions) {
    faction.is_secret = faction.typed.integer("secret", 0, 1)
                            .value_or(faction.is_secret || faction.seat.slot == Slot::hidden ? 1 : 0) == 1;
    faction.leader = faction.typed.text("leader").value_or(faction.leader);
  }
  parallel_for(board.factions.size(), [&](std::size_t f) { choose_target(board.factions[f], in); }, 16);
  choose_rivals(board.factions, in, context);

  Outputs out{{.list = {board.factions.begin(), board.factions.end()}, .faiths = faiths_of_realms(board.factions, in)}};
  out.factions.holdings = holdings_of(board, out.factions.list, context);
  warn_of_taken_seats(board, out.factions, context);
  note_reasons(board, out);
  context.remarks.summary =
      counted(std::ssize(board.factions), "faction") + ", " + counted(std::ssize(out.factions.holdings), "holding");
  return out;
}

}  // namespace

std::unique_ptr<Stage> stage() {
  return make_stage<FactionSettings, Inputs, Outputs>({
      .info = {.name = "factions",
               .help = "Cults, guilds, faiths and the like, the sites that they hold, and the people who matter",
               .layers = {holdings_layer()}},
      .run = run,
      .publish =
          [](const Inputs& in, const Outputs& out) {
            Publication publication;
            publication.layers[kHoldingsLayer] = holding_rows(in, out.factions);
            return publication;
          },
      .interpret = interpret_added_holdings,
  });
}

}  // namespace hexstock::stages::factions
