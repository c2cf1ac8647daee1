#pragma once

#include "stages/terrain/climate.hpp"
#include "stages/terrain/land.hpp"

namespace hexstock::stages::terrain {

/// A continent made from the dice alone, with `land` as its share of the map. Its biomes are a picture.
Land make_continent(const Grid& grid, double land, Latitudes latitudes, Dice dice);

}  // namespace hexstock::stages::terrain
