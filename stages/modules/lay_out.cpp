#include <fmt/core.h>

#include <numeric>

#include "stages/modules/deal.hpp"
#include "stages/modules/fitting.hpp"

namespace hexstock::stages::modules {
namespace {

constexpr int kLandForOneModule = 400;

/// Returns how many hexes stay open.
int close_all_but_land(Board& board, const Inputs& in) {
  int land = 0;
  for (std::int32_t col = 0; col < board.lattice().columns; ++col) {
    for (std::int32_t row = 0; row < board.lattice().rows; ++row) {
      if (in.is_land(in.grid->index_of({col, row}))) {
        ++land;
      } else {
        board.close({col, row});
      }
    }
  }
  return land;
}

void scatter_rolled(Board& board, const Settings& settings, int land, const Suits& suits, const Inputs& in,
                    Context& context) {
  const int wanted = settings.count.value_or((land + kLandForOneModule - 1) / kLandForOneModule);
  const int placed = scatter(board, *in.grid, wanted, in.town_spacing(), suits, in.dice->with("scatter"));
  if (settings.count && placed < wanted) {
    context.warn(fmt::format("modules.count is {}, and the land has room to scatter {}. For more, set \"layout: tile\"",
                             wanted, placed));
  }
}

}  // namespace

Suits suits_of(const Settings& settings, const Context& context) {
  if (settings.deck.size() != kShapes || std::reduce(settings.deck.begin(), settings.deck.end()) == 0) {
    throw Error(context.where("deck"),
                "modules.deck needs four numbers, one for each shape and not all 0, such as [13, 13, 13, 13].");
  }
  return {settings.deck[0], settings.deck[1], settings.deck[2], settings.deck[3]};
}

// Each step changes only what it must of the one before. The deal knows nothing of the coast, the coast nothing of
// written modules, so an edit to either stays local.
std::vector<Piece> lay_out(const Settings& settings, const Inputs& in, const Folder& folder, Context& context) {
  const Suits suits = suits_of(settings, context);
  const bool is_tiled = settings.layout == Layout::tile;
  Board board(in.grid->lattice());
  const auto mend = [&] {
    if (is_tiled) fill_gaps(board, suits, in.dice->with("gaps"));
  };

  if (is_tiled) tile(board, suits, in.dice->with("tile"));
  const int land = close_all_but_land(board, in);
  if (!is_tiled) scatter_rolled(board, settings, land, suits, in, context);
  if (is_tiled && settings.count)
    context.warn("modules.count has no effect with \"layout: tile\". Remove one of the two");
  mend();

  const Claims claims(in, folder, context);
  fit_written(board, settings.layout, folder, claims, in, context);
  mend();
  claims.impose(board, context);
  mend();

  for (const auto& [key, edit] : *in.edits) {
    const Piece* piece = edit.deleted && edit.hex != kNoHex ? board.piece_at(in.grid->hex(edit.hex)) : nullptr;
    if (piece != nullptr && piece->footprint.centre() == in.grid->hex(edit.hex)) board.lift(piece->footprint.centre());
  }
  return board.pieces();
}

}  // namespace hexstock::stages::modules
