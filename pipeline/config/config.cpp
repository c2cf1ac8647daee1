#include "config/config.hpp"

#include <algorithm>

namespace hexstock::config {

Setting describe_config(TopLevel& top, const std::vector<Setting>& sections) {
  std::vector<Setting> members = describe(top).members();
  for (const Setting& section : sections) {
    const auto same = std::ranges::find(members, section.key, &Setting::key);
    if (same == members.end()) {
      members.push_back(section);
      continue;
    }
    same->members = [first = same->members, second = section.members] {
      std::vector<Setting> both = first();
      std::ranges::move(second(), std::back_inserter(both));
      return both;
    };
  }
  return {.shape = Setting::Shape::group, .members = [members] { return members; }};
}

}  // namespace hexstock::config
