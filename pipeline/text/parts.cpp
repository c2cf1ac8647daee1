#include "text/parts.hpp"

#include <algorithm>

#include "core/names.hpp"

namespace hexstock::text {

std::vector<std::string> parts_of(std::string_view line, std::size_t count) {
  std::vector<std::string> parts(count);
  for (std::size_t part = 0; !line.empty(); part = std::min(part + 1, count - 1)) {
    const std::size_t end = std::min(line.find("::"), line.size());
    parts[part].append(parts[part].empty() ? "" : " ").append(trim(line.substr(0, end)));
    line.remove_prefix(std::min(end + 2, line.size()));
  }
  return parts;
}

std::string as_prompt(std::string_view text, std::string_view marks) {
  std::string prompt;
  for (const char c : text) {
    const bool is_mark = marks.find(c) != std::string_view::npos;
    if (is_mark || c == '[' || c == ']' || c == '\\') prompt += '\\';
    prompt += is_mark && c == '\n' ? 'n' : c;
  }
  return prompt;
}

std::string table_for(const Prompts& prompts, const std::string& table, const std::string& kind,
                      const std::string& category) {
  if (!kind.empty() && !category.empty()) {
    if (std::string both = table + ' ' + kind + ' ' + category; prompts.has(both)) return both;
  }
  for (const std::string* word : {&kind, &category}) {
    if (std::string one = table + ' ' + *word; !word->empty() && prompts.has(one)) return one;
  }
  return table;
}

}  // namespace hexstock::text
