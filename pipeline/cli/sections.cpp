#include "cli/sections.hpp"

namespace hexstock::cli {

std::vector<Setting> all_sections(const Stages& stages) {
  std::vector<Setting> sections;
  for (const auto& stage : stages) {
    Setting& section = sections.emplace_back(stage->settings());
    section.key = stage->info().section;
    section.help = stage->info().help;
    if (section.key == "grid") section.rules.required = true;
  }
  return sections;
}

}  // namespace hexstock::cli
