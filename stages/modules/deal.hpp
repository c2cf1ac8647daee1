#pragma once

#include "core/grid.hpp"
#include "stages/modules/board.hpp"
#include "stages/modules/deck.hpp"

namespace hexstock::stages::modules {

/// Deals one deck after another over the whole board, row by row. Each gap takes the topmost card that fits it without
/// walling off hexes that no module could use. When none does, the top card is fudged.
void tile(Board& board, const Suits& suits, Dice dice);

/// Tiles what is still free. Each gap has a deck of its own, so that a change in one place stays there.
void fill_gaps(Board& board, const Suits& suits, Dice dice);

/// Deals a card to each hex in a rolled order, until `count` have found room with their centres `spacing` apart.
/// Returns how many did. A higher count moves none of them.
int scatter(Board& board, const Grid& grid, int count, int spacing, const Suits& suits, Dice dice);

}  // namespace hexstock::stages::modules
