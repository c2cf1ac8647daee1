#include "cli/sections.hpp"

#include "play/travel/settings.hpp"

namespace hexstock::cli {
namespace {

/// A section that a command reads, and no stage. It keeps its own settings alive.
template <class Settings>
Setting section_of_command(const char* key, const char* help) {
  return {
      .shape = Setting::Shape::group, .key = key, .help = help, .members = [settings = std::make_shared<Settings>()] {
        return describe(*settings).members();
      }};
}

}  // namespace

std::vector<Setting> all_sections(const Stages& stages) {
  std::vector<Setting> sections;
  for (const auto& stage : stages) {
    Setting& section = sections.emplace_back(stage->settings());
    section.key = stage->info().section;
    section.help = stage->info().help;
    if (section.key == "grid") section.rules.required = true;
  }
  sections.push_back(section_of_command<play::travel::Settings>("travel", "The rules of the `travel` command"));
  return sections;
}

}  // namespace hexstock::cli
