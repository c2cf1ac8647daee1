#include "explain/audit.hpp"

#include <fmt/core.h>

#include <set>

#include "cli/command.hpp"
#include "cli/project.hpp"
#include "text/settings.hpp"

namespace hexstock::cli {
namespace {

/// The built-in prompt files beyond those that stages roll on. They come with the built-in hexfill table.
std::vector<PromptFile> vocabulary(const Files& files, const Prompts& of_stages) {
  std::set<std::string> loaded;
  for (const TableSummary& table : of_stages.tables()) loaded.insert(table.where.file);
  std::vector<PromptFile> rest;
  for (const File& file : files.list(File::built_in("prompts"))) {
    if (!loaded.contains(file.name)) rest.push_back({.name = file.name, .text = files.text(file), .is_built_in = true});
  }
  return rest;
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
                                  .built_in = Prompts::load(project.files())};
    if (project.has_section("hexfill") && hexfill.table.is_built_in()) {
      tables.prompts = tables.prompts.with(vocabulary(project.files(), tables.built_in));
    }
    Context context = project.context("hexfill");
    Faults faults;
    if (project.has_section("hexfill")) tables.hexfill = read_hexfill(hexfill, land, context, faults);
    if (encounters.bestiary) tables.bestiary = read_bestiary(*encounters.bestiary, land, context, faults);
    faults.throw_if_any();
    return tables;
  }
};

}  // namespace

Command audit_command() { return make_command<Audit>("audit", "Show where the tables are thin"); }

}  // namespace hexstock::cli
