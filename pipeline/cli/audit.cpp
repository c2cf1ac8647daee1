#include "explain/audit.hpp"

#include <fmt/core.h>

#include <set>

#include "cli/command.hpp"
#include "cli/project.hpp"
#include "cli/sections.hpp"
#include "stages/list.hpp"
#include "stocking/bestiary.hpp"
#include "text/settings.hpp"

namespace hexstock::cli {
namespace {

/// The built-in prompt files, but for those that `loaded` has.
std::vector<PromptFile> built_in_prompts(const Files& files, const Prompts& loaded) {
  std::set<std::string> names;
  for (const TableSummary& table : loaded.tables()) names.insert(table.where.file);
  std::vector<PromptFile> rest;
  for (const File& file : files.list(File::built_in("prompts"))) {
    if (!names.contains(file.name)) rest.push_back({.name = file.name, .text = files.text(file), .is_built_in = true});
  }
  return rest;
}

std::set<std::string> idle_prompt_files(const Project& project) {
  std::set<std::string> idle;
  for (const std::string section : {"dungeons", "dungeons.rooms", "modules", "rumours", "settlements"}) {
    if (!project.has_section(section))
      idle.insert(fmt::format("prompts/{}.txt", section.substr(section.find('.') + 1)));
  }
  return idle;
}

void add_built_in_files(const std::string& key, const Setting& setting, explain::AuditedTables& tables) {
  if (setting.file != nullptr && !setting.file->name.empty() && io::is_built_in_or_a_copy(*setting.file)) {
    tables.built_in_settings.emplace_back(key, setting.file->name);
  }
  if (setting.shape == Setting::Shape::scalar) return;
  for (const Setting& member : setting.members()) {
    add_built_in_files(setting.shape == Setting::Shape::group ? key + '.' + member.key : key, member, tables);
  }
}

void add_built_in_settings(const Project& project, explain::AuditedTables& tables) {
  const Stages stages = all_stages();
  std::set<std::string> seen;
  for (const Setting& section : all_sections(stages)) {
    if (!project.has_section(section.key) || !seen.insert(section.key).second) continue;
    project.read_section(section.key, section);
    add_built_in_files(section.key, section, tables);
  }
}

struct Audit {
  std::string config;
  std::string output;
  bool all = false;

  std::vector<Argument> arguments() {
    return {config_argument(config),
            {.name = "--all", .value = &all, .help = "List every row, however many"},
            output_argument(output)};
  }

  void run() const {
    const Project project(config, output);
    const auto world = project.open_world();
    const Biomes biomes = world->value(key::biomes).value_or(Biomes{});
    const Regions regions = world->value(key::regions).value_or(Regions{});
    const stocking::Land land{&biomes, &regions};
    fmt::print("{}", explain::audit(*world, land, read_tables(project, land), all));
  }

  static explain::AuditedTables read_tables(const Project& project, stocking::Land land) {
    TextSettings text;
    stocking::HexfillSettings hexfill;
    stocking::EncounterSettings encounters;
    project.read_section("text", describe(text));
    project.read_section("hexfill", describe(hexfill));
    project.read_section("encounters", describe(encounters));
    explain::AuditedTables tables{.prompts = Prompts::load(project.files(), text.tables),
                                  .of_stages = Prompts::load(project.files()),
                                  .built_in = Prompts(built_in_prompts(project.files(), {})).tables(),
                                  .idle_files = idle_prompt_files(project)};
    add_built_in_settings(project, tables);
    if (project.has_section("hexfill") && hexfill.table.is_built_in()) {
      tables.prompts = tables.prompts.with(built_in_prompts(project.files(), tables.of_stages));
    }
    Context context = project.context("hexfill");
    Faults faults;
    if (project.has_section("hexfill")) tables.hexfill = read_hexfill(hexfill, land, context, faults);
    if (const auto file = stocking::bestiary_file(encounters, stocking::brings_bestiary(tables.hexfill));
        file && project.has_section("encounters")) {
      tables.bestiary = read_bestiary(*file, land, context, faults);
    }
    faults.throw_if_any();
    return tables;
  }
};

}  // namespace

Command audit_command() { return make_command<Audit>("audit", "Show where the tables are thin"); }

}  // namespace hexstock::cli
