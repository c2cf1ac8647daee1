#include "stages/terrain/cover.hpp"

namespace hexstock::stages::terrain {
namespace {

constexpr double kCoolingPerMetre = 0.005;
constexpr double kIceCap = -9;
constexpr double kTreeLine = -3;
constexpr double kTemperate = 3.5;
constexpr double kSubtropical = 16;
constexpr double kTropical = 21.5;

Cover on_the_flat(double warmth, double wetness) {
  if (warmth < kTreeLine) return Cover::tundra;
  if (warmth < kTemperate) return wetness < 0.25 ? Cover::steppe : Cover::taiga;
  if (warmth < kSubtropical) {
    if (wetness < 0.05) return Cover::desert;
    if (wetness < 0.28) return Cover::steppe;
    return wetness < 0.53 ? Cover::grassland : Cover::forest;
  }
  if (wetness < 0.22) return Cover::desert;
  if (warmth < kTropical) {
    if (wetness < 0.38) return Cover::scrub;
    return wetness < 0.6 ? Cover::grassland : Cover::forest;
  }
  if (wetness < 0.3) return Cover::scrub;
  return wetness < 0.64 ? Cover::savanna : Cover::jungle;
}

}  // namespace

Cover cover_of(const Spot& spot) {
  const double warmth = spot.weather.warmth - (kCoolingPerMetre * spot.height);
  const double wetness = spot.weather.wetness;
  // Bare peaks shed their snow, so a range stays a range until it is far colder than an ice cap.
  if (spot.rugged >= kMountainous) return warmth < kIceCap - 1 ? Cover::glacier : Cover::mountains;
  if (warmth < kIceCap) return Cover::glacier;
  if (spot.rugged >= kHilly && warmth >= kTreeLine)
    return wetness < 0.14 * spot.barren ? Cover::badlands : Cover::hills;
  if (spot.is_coastal && warmth >= kTropical && spot.boggy + wetness > 1.2) return Cover::mangrove;
  if (warmth >= kTreeLine && spot.boggy * ramp(wetness, 0, 0.7) > 0.5) return Cover::swamp;
  const bool is_stony = spot.barren + spot.rugged > 0.9;
  if (is_stony && warmth >= kTreeLine && warmth < 11 && wetness > 0.4) return Cover::moor;
  return is_stony && warmth >= kTemperate && wetness < 0.13 ? Cover::badlands : on_the_flat(warmth, wetness);
}

}  // namespace hexstock::stages::terrain
