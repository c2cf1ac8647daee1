#include "text/letters.hpp"

#include <utf8proc.h>

#include <algorithm>
#include <array>

namespace hexstock::text {
namespace {

using Character = utf8proc_int32_t;

/// Calls `change(character, rest)` for each character, and joins what it returns. It drops those for which that is -1.
std::string recoded(std::string_view text, auto&& change) {
  std::string result;
  result.reserve(text.size());
  while (!text.empty()) {
    Character character = 0;
    const auto length =
        utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()), std::ssize(text), &character);
    if (length < 0) {
      result += text.front();
    } else if (const Character changed = change(character, text); changed >= 0) {
      std::array<utf8proc_uint8_t, 4> bytes{};
      result.append(reinterpret_cast<const char*>(bytes.data()), utf8proc_encode_char(changed, bytes.data()));
    }
    text.remove_prefix(length < 0 ? 1 : length);
  }
  return result;
}

bool is_alphanumeric(Character character) {
  const utf8proc_category_t category = utf8proc_category(character);
  return category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_NO;
}

bool starts_with_small_word(std::string_view text) {
  constexpr auto kSmall = std::to_array<std::string_view>(
      {"a", "an", "and", "at", "by", "for", "from", "in", "of", "on", "or", "the", "to", "with"});
  const std::size_t end = text.substr(0, 5).find_first_of(" -");
  return end != std::string_view::npos && std::ranges::find(kSmall, text.substr(0, end)) != kSmall.end();
}

std::string with_capitals(std::string_view text, bool is_title) {
  bool is_first = true;
  bool starts_word = true;
  return recoded(text, [&](Character character, std::string_view rest) {
    if (character == ' ' || character == '-' || character == '\n') starts_word = true;
    if (!starts_word || !is_alphanumeric(character)) return character;
    const bool stays_small = is_title && !is_first && starts_with_small_word(rest);
    is_first = starts_word = false;
    return stays_small ? character : utf8proc_totitle(character);
  });
}

}  // namespace

std::string upper_case(std::string_view text) {
  return recoded(text, [](Character character, std::string_view) { return utf8proc_toupper(character); });
}

std::string lower_case(std::string_view text) {
  return recoded(text, [](Character character, std::string_view) { return utf8proc_tolower(character); });
}

std::string capitalised(std::string_view text) {
  if (!text.empty() && is_letter(text.front())) return std::string(text).replace(0, 1, 1, ascii_upper(text.front()));
  bool is_done = false;
  return recoded(text, [&](Character character, std::string_view) {
    if (is_done || !is_alphanumeric(character)) return character;
    is_done = true;
    return utf8proc_totitle(character);
  });
}

std::string each_word_capitalised(std::string_view text) { return with_capitals(text, false); }

std::string title_case(std::string_view text) { return with_capitals(text, true); }

std::string plain_letters(std::string_view text) {
  if (std::ranges::all_of(text, [](unsigned char c) { return c < 0x80; })) {
    std::string lower(text);
    std::ranges::transform(lower, lower.begin(), ascii_lower);
    return lower;
  }
  return recoded(text, [](Character character, std::string_view) -> Character {
    if (utf8proc_category(character) == UTF8PROC_CATEGORY_PI) return -1;
    std::array<Character, 4> parts{character};
    utf8proc_decompose_char(character, parts.data(), parts.size(), UTF8PROC_DECOMPOSE, nullptr);
    const Character base = utf8proc_tolower(parts.front());
    return base == U'æ' || base == U'ø' || base == U'œ' ? 'a' : base;
  });
}

}  // namespace hexstock::text
