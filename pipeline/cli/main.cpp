#include <fmt/core.h>

#include <CLI/CLI.hpp>
#include <csignal>

#include "cli/command.hpp"
#include "cli/console.hpp"
#include "core/numbers.hpp"
#include "core/parallel.hpp"

namespace hexstock::cli {
namespace {

constexpr int kFailed = 1;
constexpr int kBadUsage = 2;

struct OptionAdder {
  CLI::App* app;
  const Argument* argument;

  CLI::Option* operator()(bool* flag) const { return app->add_flag(argument->name, *flag, argument->help); }
  CLI::Option* operator()(auto* texts) const { return app->add_option(argument->name, *texts, argument->help); }
  // CLI11 would read 010 as 8, where the config reads 10.
  CLI::Option* operator()(std::optional<std::int64_t>* number) const {
    const auto take = [number, name = argument->name](const std::string& text) {
      *number = parse_integer(text);
      if (!*number) throw CLI::ValidationError(fmt::format("{} is {}. Use a whole number.", name, in_quotes(text)));
    };
    return app->add_option_function<std::string>(argument->name, take, argument->help);
  }
};

void add_command(CLI::App& program, const Command& command) {
  CLI::App* app = program.add_subcommand(command.name, command.help);
  for (const Argument& argument : command.arguments) {
    CLI::Option* option = std::visit(OptionAdder{app, &argument}, argument.value);
    option->required(argument.required)->type_name(argument.placeholder);
    if (!argument.choices.empty()) option->transform(CLI::IsMember(argument.choices, CLI::ignore_case));
  }
  app->callback(command.run);
}

/// The first signal lets the run roll back and say so. A second one kills it, which is safe too.
void stop_on_signal(int signal) {
  request_stop();
  std::signal(signal, SIG_DFL);
}

int run_program(int count, char** arguments) {
  CLI::App program("Builds and stocks hexcrawls for tabletop games.", "hexstock");
  program.set_version_flag("--version", "hexstock " HEXSTOCK_VERSION);
  program.footer("To start: hexstock init myworld && hexstock run myworld/world.yaml");
  program.require_subcommand(0, 1);
  for (const Command& command : all_commands()) add_command(program, command);
  try {
    program.parse(count, arguments);
    if (!program.get_subcommands().empty()) return 0;
    fmt::print(stderr, "{}", program.help());
  } catch (const CLI::ParseError& error) {
    if (program.exit(error) == 0) return 0;
  } catch (const UsageError& error) {
    print_error(Error(error.what()));
  }
  return kBadUsage;
}

}  // namespace
}  // namespace hexstock::cli

int main(int count, char** arguments) {  // NOLINT(bugprone-exception-escape): only a failure to print can escape
  using namespace hexstock;
  std::signal(SIGINT, cli::stop_on_signal);
  std::signal(SIGTERM, cli::stop_on_signal);
  // Past a limit on file size, a write should fail with a message and not kill the run.
  std::signal(SIGXFSZ, SIG_IGN);
  try {
    const int status = cli::run_program(count, arguments);
    if (std::fflush(stdout) == 0 && std::ferror(stdout) == 0) return status;
    cli::print_error(Error("standard output cannot be written. Is the disk full?"));
  } catch (const Error& error) {
    cli::print_error(error);
  } catch (const Stopped&) {
    cli::print_error(Error("interrupted. The world is as it was."));
  } catch (const std::bad_alloc&) {
    cli::print_error(Error("out of memory. The world is as it was."));
  } catch (const std::exception& error) {
    cli::print_error(Error(fmt::format("{}. The world is as it was.", error.what())));
  }
  return cli::kFailed;
}
