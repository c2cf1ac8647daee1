#include "publish/bundles/entries.hpp"

#include <fmt/core.h>

#include <optional>

#include "core/layer.hpp"
#include "core/names.hpp"
#include "publish/look/markup.hpp"

namespace hexstock::publish {
namespace {

constexpr std::string_view kSeal = "<!-- hexstock ";
/// Not every reader of Markdown lets a backslash disarm a tag.
constexpr std::string_view kLessThan = "&lt;";

bool is_one_of(char c, std::string_view set) { return set.find(c) != std::string_view::npos; }
bool is_digit(char c) { return c >= '0' && c <= '9'; }
bool is_letter_or_digit(char c) { return is_digit(c) || (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z'); }
bool is_punctuation(char c) { return c > ' ' && c <= '~' && !is_letter_or_digit(c); }

/// Each line trimmed, empty ones included.
std::vector<std::string_view> lines_of(std::string_view text) {
  std::vector<std::string_view> lines;
  for (std::size_t start = 0; start <= text.size();) {
    const std::size_t end = std::min(text.find('\n', start), text.size());
    lines.push_back(trim(text.substr(start, end - start)));
    start = end + 1;
  }
  return lines;
}

std::string tidied(std::string_view text) {
  std::string tidy;
  for (const std::string_view line : lines_of(text)) tidy.append(line).push_back('\n');
  return std::string(trim(tidy));
}

/// Whether CommonMark or Obsidian could read the character as markup. Most prose then needs no backslash.
bool needs_escape(std::string_view line, std::size_t i) {
  const char c = line[i];
  const char before = i > 0 ? line[i - 1] : ' ';
  const char after = i + 1 < line.size() ? line[i + 1] : ' ';
  if (is_one_of(c, "\\`*[]|~$#^")) return true;
  if (c == '_') return !is_letter_or_digit(before) || !is_letter_or_digit(after);
  if (c == '&') return after != ' ';
  if (i == 0 && is_one_of(c, "-+>=:")) return true;
  if (c == '=' || c == '%') return after == c || before == c;
  return is_one_of(c, ".)") && i > 0 && after == ' ' && line.find_first_not_of("0123456789") == i;
}

std::string unescaped(std::string_view markdown) {
  std::string text;
  for (std::size_t i = 0; i < markdown.size(); ++i) {
    if (markdown.substr(i).starts_with(kLessThan)) {
      text += '<';
      i += kLessThan.size() - 1;
      continue;
    }
    if (markdown[i] == '\\' && i + 1 < markdown.size() && is_punctuation(markdown[i + 1])) ++i;
    text += markdown[i];
  }
  return text;
}

std::optional<KeyEntry> read_marker(std::string_view line) {
  constexpr std::size_t kParts = 5;
  if (!line.starts_with("<!--")) return std::nullopt;
  const std::size_t end = line.find("-->");
  if (end == std::string_view::npos) return std::nullopt;
  const std::vector<std::string> parts = split(line.substr(0, end + 3), ' ');
  if (parts.size() != kParts || parts[3].size() != short_digest("").size() ||
      parts[3].find_first_not_of("0123456789abcdef") != std::string::npos) {
    return std::nullopt;
  }
  const std::size_t dot = parts[1].find('.');
  const std::string layer = dot == std::string::npos ? kHexesLayer : parts[1].substr(0, dot);
  // What is typed on the marker's own line belongs to the entry too.
  return KeyEntry{
      {layer, parts[1].substr(dot + 1), percent_decoded(parts[2])}, parts[3], std::string(line.substr(end + 3)) + "\n"};
}

bool is_heading(std::string_view line) {
  const std::size_t marks = line.find_first_not_of('#');
  return marks > 0 && marks != std::string_view::npos && line[marks] == ' ';
}

}  // namespace

std::string as_markdown(std::string_view text) {
  std::string markdown;
  for (const std::string_view line : lines_of(trim(text))) {
    for (std::size_t i = 0; i < line.size(); ++i) {
      if (needs_escape(line, i)) markdown += '\\';
      markdown += line[i] == '<' ? kLessThan : line.substr(i, 1);
    }
    markdown += '\n';
  }
  markdown.pop_back();
  return markdown;
}

std::string short_digest(std::string_view text) { return fmt::format("{:08x}", digest_of(tidied(text)) >> 32U); }

std::string marker(const Address& address, std::string_view text) {
  return fmt::format("<!-- {}{} {} {} -->", address.layer == kHexesLayer ? "" : address.layer + ".", address.column,
                     percent_encoded(address.row_key), short_digest(text));
}

ParsedKey parse_key(std::string_view text) {
  ParsedKey key;
  bool is_in_entry = false;
  int number = 0;
  for (const std::string_view line : lines_of(text)) {
    ++number;
    if (line.starts_with(kSeal)) {
      key.exported_frame_digest = line.substr(kSeal.size(), short_digest("").size());
      is_in_entry = false;
    } else if (std::optional<KeyEntry> entry = read_marker(line)) {
      entry->line = number;
      key.entries.push_back(std::move(*entry));
      is_in_entry = true;
    } else if (is_in_entry && !is_heading(line)) {
      key.entries.back().text.append(line).push_back('\n');
    } else if (!line.empty()) {
      key.frame.append(line).push_back('\n');
      is_in_entry = false;
    }
  }
  for (KeyEntry& entry : key.entries) entry.text = unescaped(trim(entry.text));
  return key;
}

std::string sealed(const std::string& text) {
  return fmt::format("{}{}{} Rewrite the text under any marker, then run: hexstock import CONFIG FILE -->\n", text,
                     kSeal, short_digest(parse_key(text).frame));
}

Digest unimported_fingerprint(std::string_view text) {
  const ParsedKey key = parse_key(text);
  Digest digest = digest_of(key.frame);
  for (const KeyEntry& entry : key.entries) {
    if (entry.is_edited()) digest = combine(digest, digest_of(entry.text));
  }
  return digest;
}

}  // namespace hexstock::publish
