#include <fmt/format.h>

#include "reference/reference.hpp"
#include "reference/writing.hpp"

namespace hexstock::reference {
namespace {

using Kind = Parameter::Kind;

// With an empty reply and `-o default`, bash completes file names itself, spaces and all.
constexpr auto kBash = R"sh(# Completion of hexstock for bash.
_hexstock() {{
  local word=${{COMP_WORDS[COMP_CWORD]}} previous=${{COMP_WORDS[COMP_CWORD - 1]}} words options
  if ((COMP_CWORD == 1)); then
    words='{names}' options='--version'
  else
    case ${{COMP_WORDS[1]}} in
{commands}    esac
    case "${{COMP_WORDS[1]}} $previous" in
{values}    esac
  fi
  [[ $word == -* ]] && words="$options --help"
  [[ $words ]] || compopt -o default 2>/dev/null
  COMPREPLY=()
  while read -r word; do COMPREPLY+=("$word"); done < <(compgen -W "$words" -- "$word")
}}
complete -F _hexstock hexstock
)sh";

constexpr auto kZsh = R"sh(#compdef hexstock
local -a subcommands=(
{names})
if ((CURRENT == 2)); then
  if [[ $PREFIX == -* ]]; then compadd -- --help --version; else _describe command subcommands; fi
  return
fi
shift words
((CURRENT--))
case $words[1] in
{commands}esac
)sh";

/// For bash and zsh.
std::string shell_word(std::string_view text) { return '\'' + escaped(text, {{'\'', R"('\'')"}}) + '\''; }

std::string fish_word(std::string_view text) { return '\'' + escaped(text, {{'\'', "\\'"}, {'\\', "\\\\"}}) + '\''; }

std::string zsh_specification(const Parameter& parameter) {
  const std::string help = escaped(parameter.help, {{'[', "\\["}, {']', "\\]"}, {':', "\\:"}, {'\\', "\\\\"}});
  std::string option = fmt::format("{}{}[{}]", parameter.repeats ? "*" : "", parameter.name, help);
  if (parameter.kind == Kind::flag) return option;
  std::string action = " ";
  if (parameter.kind == Kind::file) action = "_files";
  if (parameter.kind == Kind::folder) action = "_files -/";
  if (!parameter.choices.empty()) action = '(' + join(parameter.choices, " ") + ')';
  if (parameter.is_option()) return fmt::format("{}:{}:{}", option, parameter.placeholder, action);
  return fmt::format("{}:{}:{}", parameter.repeats ? "*" : "", help, action);
}

std::string fish_specification(const Parameter& parameter) {
  std::string words;
  if (parameter.is_option()) {
    const bool is_long = parameter.name.starts_with("--");
    words = fmt::format(" -{} {} -d {}", is_long ? 'l' : 's', parameter.name.substr(is_long ? 2 : 1),
                        fish_word(parameter.help));
    if (parameter.kind != Kind::flag) words += parameter.kind == Kind::word ? " -x" : " -r";
  }
  if (parameter.kind == Kind::file || parameter.kind == Kind::folder) words += " -F";
  if (!parameter.choices.empty()) words += " -a " + fish_word(join(parameter.choices, " "));
  return words;
}

}  // namespace

std::string bash_completion(const Program& program) {
  std::vector<std::string> names;
  std::string commands;
  std::string values;
  for (const Usage& command : program.commands) {
    names.push_back(command.name);
    std::vector<std::string> options;
    std::string words;
    for (const Parameter& parameter : command.parameters) {
      const std::string choices = join(parameter.choices, " ");
      if (!parameter.is_option()) {
        words += choices;
        continue;
      }
      options.push_back(parameter.name);
      if (parameter.kind != Kind::word) continue;
      // A space offers nothing, and keeps file names away.
      values += fmt::format("      '{} {}') words={} ;;\n", command.name, parameter.name,
                            shell_word(choices.empty() ? " " : choices));
    }
    commands += fmt::format("      {}) words={} options={} ;;\n", command.name, shell_word(words),
                            shell_word(join(options, " ")));
  }
  return fmt::format(fmt::runtime(kBash), fmt::arg("names", join(names, " ")), fmt::arg("commands", commands),
                     fmt::arg("values", values));
}

std::string zsh_completion(const Program& program) {
  std::string names;
  std::string commands;
  for (const Usage& command : program.commands) {
    names += fmt::format("  {}\n", shell_word(command.name + ':' + command.help));
    commands += fmt::format("  {}) _arguments '--help[Show the arguments]'", command.name);
    for (const Parameter& parameter : command.parameters) {
      commands += " \\\n    " + shell_word(zsh_specification(parameter));
    }
    commands += " ;;\n";
  }
  return fmt::format(fmt::runtime(kZsh), fmt::arg("names", names), fmt::arg("commands", commands));
}

std::string fish_completion(const Program& program) {
  std::string script =
      "# Completion of hexstock for fish.\n"
      "complete -c hexstock -f\n"
      "complete -c hexstock -l help -d 'Show the arguments'\n"
      "complete -c hexstock -n __fish_use_subcommand -l version -d 'Show the version'\n";
  for (const Usage& command : program.commands) {
    script += fmt::format("\ncomplete -c hexstock -n __fish_use_subcommand -a {} -d {}\n", command.name,
                          fish_word(command.help));
    for (const Parameter& parameter : command.parameters) {
      const std::string words = fish_specification(parameter);
      if (words.empty()) continue;
      script += fmt::format("complete -c hexstock -n '__fish_seen_subcommand_from {}'{}\n", command.name, words);
    }
  }
  return script;
}

}  // namespace hexstock::reference
