#pragma once

#include <vector>

#include "stages/terrain/frame.hpp"
#include "stages/terrain/noise.hpp"
#include "stages/terrain/stroke.hpp"

namespace hexstock::stages::terrain {

struct Crust {
  float rise = 0;    ///< The highest share of the map becomes land.
  float rugged = 0;  ///< From 0 on a plain to 1 on the crest of a great range.
  float upland = 0;  ///< From 0 in a basin to 1 on a plateau.
  float hollow = 0;  ///< The highest become lakes.
};

/// The design of a continent: lobes of land, gulfs that bite into them, and ranges that run on as capes and islands.
class Tectonics {
 public:
  /// A map that `is_round` lacks its corners, and the continent keeps away from them.
  Tectonics(const Frame& frame, bool is_round, Dice dice);

  [[nodiscard]] Crust at(Point p) const;

 private:
  [[nodiscard]] Point stretched(Point p) const { return {p.x * corner_.x, p.y * corner_.y}; }
  void draw_land(Dice dice);
  void draw_ranges(Dice dice, double hex);
  [[nodiscard]] double room(Point p) const;

  Point corner_;
  bool is_round_;
  Noise warp_east_, warp_north_, fray_east_, fray_north_, swell_, coast_, shore_kind_, crests_, massifs_, knots_,
      uplands_, hollows_, islands_;
  std::vector<Stroke> lobes_, gulfs_, ranges_, old_ranges_, chains_;
};

}  // namespace hexstock::stages::terrain
