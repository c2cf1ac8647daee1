#include "zonal/painted.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "core/names.hpp"
#include "core/parallel.hpp"

namespace hexstock::zonal {
namespace {

/// A colour this near to one of the legend's, or to a blend of two, is that colour after rounding or JPEG.
constexpr double kSameColour = 6;
/// A colour this far from all of the legend's is worth a warning.
constexpr double kOtherColour = 48;
/// The share of a hex that must be in the legend's own colours for those to decide it.
constexpr double kClearShare = 0.3;
/// How many hexes away the two sides of a soft edge are looked for.
constexpr int kWidestBlur = 3;

using Code = std::int64_t;

/// What a hex shows by itself: a paint of the legend, or else only its commonest colour, with no code.
Paint first_look(std::span<const Count> counts, const Paints& paints) {
  std::map<Paint, double> clear;
  double all = 0;
  for (const auto [colour, pixels] : counts) {
    all += pixels;
    const Paint& paint = nearest(paints, static_cast<Rgb>(colour));
    if (distance_between(paint.colour, static_cast<Rgb>(colour)) <= kSameColour) clear[paint] += pixels;
  }
  Paints present;
  double all_clear = 0;
  for (const auto& [paint, pixels] : clear) {
    present.push_back(paint);
    all_clear += pixels;
  }
  if (all_clear < kClearShare * all) {
    // Among shades that each occur once, the middle one is the most telling.
    const Count& most = *std::ranges::max_element(counts, {}, &Count::pixels);
    return {.colour = static_cast<Rgb>(most.pixels > kClearShare * all ? most.value : counts[counts.size() / 2].value)};
  }
  const Code code = commonest_code(counts, [&](double value) {
    const auto colour = static_cast<Rgb>(value);
    const Paint& paint = nearest(present, colour);
    const auto explains = [&](const Paint& other) {
      return distance_from_blend(colour, paint.colour, other.colour) <= kSameColour;
    };
    // The ink of labels and borders is no blend, and has no vote.
    return std::ranges::any_of(present, explains) ? paint.code : kNoCode;
  });
  return *std::ranges::find(present, code, &Paint::code);
}

Paints paints_around(const Grid& grid, HexIndex h, const PerHex<Paint>& seen) {
  Paints around;
  for (int steps = 1; steps <= kWidestBlur; ++steps) {
    grid.for_each_on_ring(h, steps, [&](HexIndex n) {
      if (seen[n].code != kNoCode && std::ranges::count(around, seen[n]) == 0) around.push_back(seen[n]);
    });
  }
  return around;
}

/// The nearer side of the soft edge that would give this colour, if any two of the paints do.
std::optional<Code> side_of_blend(Rgb colour, const Paints& paints) {
  std::optional<Code> side;
  double least = kSameColour;
  for (const Paint& a : paints) {
    for (const Paint& b : paints) {
      const double distance = distance_from_blend(colour, a.colour, b.colour);
      if (a.code >= b.code || distance > least) continue;
      least = distance;
      side = nearest({a, b}, colour).code;
    }
  }
  return side;
}

}  // namespace

const Paint& nearest(const Paints& paints, Rgb colour) {
  return *std::ranges::min_element(paints, {},
                                   [&](const Paint& paint) { return distance_between(paint.colour, colour); });
}

Painting match_colours(const Grid& grid, const Raster& picture, Rule rule, const Paints& paints,
                       const std::function<std::string(std::int64_t code)>& name_of) {
  constexpr Rgb kBlank = 0xFFFFFFFF;
  PerHex<Paint> seen(grid.size(), {.colour = kBlank});
  count_values(grid, picture, rule, [&](HexIndex h, auto counts) { seen[h] = first_look(counts, paints); });

  PerHex<std::uint8_t> is_stranger(grid.size());
  Painting painting{parallel_map(grid.size(), [&](HexIndex h) {
    const auto [code, colour] = seen[h];
    if (code != kNoCode || colour == kBlank) return code;
    if (const auto side = side_of_blend(colour, paints_around(grid, h, seen))) return *side;
    is_stranger[h] = distance_between(colour, nearest(paints, colour).colour) > kOtherColour ? 1 : 0;
    return nearest(paints, colour).code;
  })};
  if (const auto count = std::ranges::count(is_stranger, 1); count > 0) {
    const HexIndex h = std::ranges::find(is_stranger, 1) - is_stranger.begin();
    painting.warning = fmt::format(
        "the legend has no colour like that of {}, such as #{:06x} in hex {}, which is taken for {}. Add a row for it.",
        counted(count, "hex", "hexes"), seen[h].colour, grid.label(h), in_quotes(name_of(painting.codes[h])));
  }
  return painting;
}

}  // namespace hexstock::zonal
