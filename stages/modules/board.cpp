#include "stages/modules/board.hpp"

namespace hexstock::stages::modules {

void Board::lay(const Piece& piece) {
  for (const Hex hex : piece.footprint.hexes) lift(hex);
  for (const Hex hex : piece.footprint.hexes) set_owner(hex, pieces_.size());
  pieces_.push_back(piece);
}

void Board::lift(Hex hex) {
  if (const Piece* piece = piece_at(hex)) {
    for (const Hex own : piece->footprint.hexes) set_owner(own, kFree);
  }
}

void Board::close(Hex hex) {
  lift(hex);
  set_owner(hex, kClosed);
}

std::vector<Piece> Board::pieces() const {
  std::vector<Piece> standing;
  for (const Piece& piece : pieces_) {
    if (piece_at(piece.footprint.centre()) == &piece) standing.push_back(piece);
  }
  std::ranges::sort(standing, {}, [](const Piece& piece) { return piece.footprint.centre(); });
  return standing;
}

}  // namespace hexstock::stages::modules
