#pragma once

#include <cstdint>
#include <string_view>

namespace hexstock {

/// A hash of content that is the same on every machine. Worlds depend on these values: never change them.
using Digest = std::uint64_t;

Digest digest_of(std::string_view bytes);

/// The finaliser of SplitMix64: a bijection in which every input bit moves every output bit.
constexpr Digest scramble(std::uint64_t bits) {
  bits = (bits ^ (bits >> 30U)) * 0xBF58476D1CE4E5B9U;
  bits = (bits ^ (bits >> 27U)) * 0x94D049BB133111EBU;
  return bits ^ (bits >> 31U);
}

constexpr Digest combine(Digest first, std::uint64_t second) {
  return scramble(first + (0x9E3779B97F4A7C15U * (second + 1)));
}

}  // namespace hexstock
