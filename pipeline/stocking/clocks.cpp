#include "stocking/clocks.hpp"

#include <algorithm>
#include <array>
#include <cstring>

namespace hexstock::stocking {
namespace {

using Lanes [[gnu::vector_size(32)]] = std::uint32_t;
constexpr std::uint32_t kLanes = sizeof(Lanes) / sizeof(std::uint32_t);
constexpr std::uint32_t kBlock = 4 * kLanes;

struct Search {
  const std::uint32_t* low;
  const std::uint32_t* high;
  std::uint32_t size;
  std::uint32_t other_low;
  std::uint32_t other_high;
  std::uint32_t most;
};

[[gnu::always_inline]] inline void search(const Search s, std::vector<std::uint32_t>& found) {
  constexpr Lanes kBits = {1, 2, 4, 8, 16, 32, 64, 128};
  std::uint32_t at = 0;
  for (; at + kBlock <= s.size; at += kBlock) {
    Lanes hits{};
#pragma GCC unroll 4
    for (std::uint32_t lane = 0; lane < kBlock; lane += kLanes) {
      Lanes low;
      Lanes high;
      std::memcpy(&low, s.low + at + lane, sizeof low);
      std::memcpy(&high, s.high + at + lane, sizeof high);
      hits |= ((low * s.other_low) + (high * s.other_high) <= s.most) & (kBits << lane);
    }
    std::array<std::uint64_t, 4> words{};
    std::memcpy(words.data(), &hits, sizeof hits);
    const std::uint64_t pairs = words[0] | words[1] | words[2] | words[3];
    for (auto bits = static_cast<std::uint32_t>(pairs | (pairs >> 32U)); bits != 0; bits &= bits - 1) {
      found.push_back(at + __builtin_ctz(bits));
    }
  }
  for (; at < s.size; ++at) {
    if ((s.low[at] * s.other_low) + (s.high[at] * s.other_high) <= s.most) found.push_back(at);
  }
}

#ifdef __x86_64__
[[gnu::target("avx2")]] void search_with_avx2(const Search& s, std::vector<std::uint32_t>& found) { search(s, found); }
#endif

}  // namespace

void Keys::add(Digest key) {
  low_.push_back(static_cast<std::uint32_t>(key));
  high_.push_back(static_cast<std::uint32_t>(key >> 32U));
}

void Keys::find_low_rolls(Digest other, double most, std::vector<std::uint32_t>& found) const {
  found.clear();
  const Search wanted{.low = low_.data(),
                      .high = high_.data(),
                      .size = static_cast<std::uint32_t>(low_.size()),
                      .other_low = static_cast<std::uint32_t>(other),
                      .other_high = static_cast<std::uint32_t>(other >> 32U),
                      .most = static_cast<std::uint32_t>(std::min((most * 0x1p32) + 1, 0x1p32 - 1))};
#ifdef __x86_64__
  if (__builtin_cpu_supports("avx2")) {
    search_with_avx2(wanted, found);
    return;
  }
#endif
  search(wanted, found);
}

}  // namespace hexstock::stocking
