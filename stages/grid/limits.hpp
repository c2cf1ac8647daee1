#pragma once

namespace hexstock::stages::grid {

inline constexpr double kMostHexes = 20e6;
/// Places on the lattice, whether or not a hex of the map stands there.
inline constexpr double kMostPlaces = 100e6;

}  // namespace hexstock::stages::grid
