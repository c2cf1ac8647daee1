#include "core/portable_math.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <cstdint>
#include <numbers>

namespace hexstock::portable {

double log(double x) {
  // x = m * 2^e with m within a factor of sqrt(2) of 1, and ln m = 2 atanh((m - 1) / (m + 1)).
  constexpr auto kLowestMantissa = std::bit_cast<std::int64_t>(std::numbers::sqrt2 / 2);
  constexpr std::int64_t kExponentStep = std::int64_t{1} << 52;
  constexpr std::array kSeries = {1. / 21, 1. / 19, 1. / 17, 1. / 15, 1. / 13, 1. / 11,
                                  1. / 9,  1. / 7,  1. / 5,  1. / 3,  1.};
  const auto bits = std::bit_cast<std::int64_t>(x);
  const std::int64_t exponent = (bits - kLowestMantissa) >> 52;
  const auto mantissa = std::bit_cast<double>(bits - (exponent * kExponentStep));
  const double s = (mantissa - 1) / (mantissa + 1);
  double sum = 0;
  for (const double term : kSeries) sum = (sum * (s * s)) + term;
  return (2 * s * sum) + (static_cast<double>(exponent) * std::numbers::ln2);
}

double exp(double x) {
  x = std::clamp(x, -700.0, 700.0);
  const double doublings = std::round(x / std::numbers::ln2);
  const double rest = x - (doublings * std::numbers::ln2);
  double sum = 1;
  for (int n = 13; n > 0; --n) sum = 1 + (sum * rest / n);
  return std::ldexp(sum, static_cast<int>(doublings));
}

}  // namespace hexstock::portable
