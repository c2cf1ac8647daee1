#include "cli/describe.hpp"

#include <fmt/format.h>

#include <map>

#include "cli/command.hpp"
#include "cli/sections.hpp"
#include "config/config.hpp"
#include "reference/reference.hpp"
#include "stages/list.hpp"

namespace hexstock::cli {
namespace {

reference::Outline config_outline() {
  config::TopLevel top;
  const Stages stages = all_stages();
  return reference::outline_of(config::describe_config(top, all_sections(stages)));
}

/// What the help calls a value says how a shell completes it.
reference::Parameter parameter_of(const Argument& argument) {
  using Kind = reference::Parameter::Kind;
  reference::Parameter parameter{.name = argument.name,
                                 .help = argument.help,
                                 .placeholder = argument.placeholder,
                                 .is_required = argument.required,
                                 .repeats = std::holds_alternative<std::vector<std::string>*>(argument.value),
                                 .choices = argument.choices};
  const std::string& value = parameter.is_option() ? argument.placeholder : argument.name;
  if (std::holds_alternative<bool*>(argument.value)) parameter.kind = Kind::flag;
  if (value == "CONFIG" || value == "FILE" || value == "PATH") parameter.kind = Kind::file;
  if (value == "DIR") parameter.kind = Kind::folder;
  if (value.starts_with("STAGE")) parameter.choices = stage_names();
  return parameter;
}

reference::Program this_program() {
  reference::Program program{.version = HEXSTOCK_VERSION};
  for (const Command& command : all_commands()) {
    program.commands.push_back({command.name, command.help});
    for (const Argument& argument : command.arguments) {
      program.commands.back().parameters.push_back(parameter_of(argument));
    }
  }
  return program;
}

struct Describe {
  std::string topic;
  std::map<std::string, std::string (*)()> writers{
      {"config", [] { return reference::config_page(config_outline()); }},
      {"layers", [] { return reference::layers_page(all_stages()); }},
      {"commands", [] { return reference::commands_page(this_program()); }},
      {"schema", config_schema},
      {"man", [] { return reference::man_page(this_program()); }},
      {"bash", [] { return reference::bash_completion(this_program()); }},
      {"zsh", [] { return reference::zsh_completion(this_program()); }},
      {"fish", [] { return reference::fish_completion(this_program()); }}};

  std::vector<Argument> arguments() {
    Argument what{.name = "TOPIC", .value = &topic, .help = "What to print", .required = true};
    for (const auto& [name, writer] : writers) what.choices.push_back(name);
    return {what};
  }

  void run() const { fmt::print("{}", writers.at(topic)()); }
};

}  // namespace

std::string config_schema() { return reference::json_schema(config_outline()); }

Command describe_command() {
  return make_command<Describe>("describe", "Print a reference, the config's schema, the man page or shell completion");
}

}  // namespace hexstock::cli
