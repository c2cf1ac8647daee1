#include "text/html.hpp"

#include <algorithm>
#include <array>

#include "text/letters.hpp"
#include "text/scan.hpp"

namespace hexstock::text {
namespace {

using Replacement = std::pair<std::string_view, std::string_view>;

constexpr auto kTags = std::to_array<Replacement>({{"br", "\n"},
                                                   {"li", "\n- "},
                                                   {"tr", "\n"},
                                                   {"/td", " "},
                                                   {"/th", " "},
                                                   {"b", "**"},
                                                   {"/b", "**"},
                                                   {"strong", "**"},
                                                   {"/strong", "**"},
                                                   {"i", "*"},
                                                   {"/i", "*"},
                                                   {"em", "*"},
                                                   {"/em", "*"}});
constexpr auto kBlockTags = std::to_array<std::string_view>(
    {"p", "div", "blockquote", "ul", "ol", "table", "hr", "h1", "h2", "h3", "h4", "h5", "h6"});
constexpr auto kEntities = std::to_array<Replacement>({{"&amp;", "&"},
                                                       {"&lt;", "<"},
                                                       {"&gt;", ">"},
                                                       {"&quot;", "\""},
                                                       {"&apos;", "'"},
                                                       {"&#39;", "'"},
                                                       {"&nbsp;", " "},
                                                       {"&ndash;", "–"},
                                                       {"&mdash;", "—"},
                                                       {"&hellip;", "…"}});

/// The name of the tag that the text starts with, in lower case and with its slash. Empty when there is none.
std::string tag_name(std::string_view text) {
  const std::size_t first = text.starts_with("</") ? 2 : 1;
  if (!text.starts_with('<') || first >= text.size() || !is_letter(text[first])) return "";
  const auto* const end = std::find_if_not(text.begin() + first, text.end(), is_in_word);
  return lower_case({text.begin() + 1, end});
}

std::string_view stand_in_for(std::string_view tag) {
  if (const auto* const found = std::ranges::find(kTags, tag, &Replacement::first); found != kTags.end())
    return found->second;
  take_prefix(tag, "/");
  return std::ranges::find(kBlockTags, tag) == kBlockTags.end() ? "" : "\n\n";
}

}  // namespace

std::string html_to_text(std::string_view html) {
  if (html.find_first_of("<&") == kNowhere) return std::string(html);
  std::string text;
  bool has_tag_ends = true;
  while (!html.empty()) {
    const std::string tag = has_tag_ends ? tag_name(html) : "";
    const auto* const entity =
        std::ranges::find_if(kEntities, [&](const Replacement& e) { return html.starts_with(e.first); });
    if (!tag.empty()) {
      const std::size_t end = find_outside(html, ">");
      has_tag_ends = end != kNowhere;
      if (has_tag_ends) text += stand_in_for(tag);
      html.remove_prefix(end + 1);
    } else {
      text += entity == kEntities.end() ? html.substr(0, 1) : entity->second;
      html.remove_prefix(entity == kEntities.end() ? 1 : entity->first.size());
    }
  }
  return text;
}

std::string with_tidy_spaces(std::string_view text) {
  std::string tidy;
  std::size_t line_ends = 0;
  bool has_space = false;
  for (const char c : text) {
    if (c == '\n') {
      ++line_ends;
    } else if (c == ' ') {
      has_space = true;
    } else {
      if (!tidy.empty() && line_ends > 0) tidy.append(std::min<std::size_t>(line_ends, 2), '\n');
      if (!tidy.empty() && line_ends == 0 && has_space) tidy += ' ';
      tidy += c;
      line_ends = 0;
      has_space = false;
    }
  }
  return tidy;
}

}  // namespace hexstock::text
