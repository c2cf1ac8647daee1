#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <variant>
#include <vector>

namespace hexstock::cli {

/// A positional argument ("CONFIG") or an option ("--seed", "-n"). A bool is a flag, and a vector takes several.
struct Argument {
  std::string name;
  std::variant<bool*, std::string*, std::optional<std::int64_t>*, std::vector<std::string>*> value;
  std::string help;
  std::string placeholder;  ///< Stands for an option's value in the help: "FILE".
  bool required = false;
  std::vector<std::string> choices;
};

inline Argument config_argument(std::string& path) {
  return {.name = "CONFIG", .value = &path, .help = "The world's YAML file", .required = true};
}

/// For `Project`'s second argument.
inline Argument output_argument(std::string& path) {
  return {
      .name = "--output", .value = &path, .help = "The GeoPackage, in place of the config's", .placeholder = "FILE"};
}

/// Arguments that make no sense together. The program exits with 2, where an Error gives 1.
struct UsageError : std::runtime_error {
  using std::runtime_error::runtime_error;
};

struct Command {
  std::string name;
  std::string help;
  std::vector<Argument> arguments;
  std::function<void()> run;
};

/// A command from a struct that holds its arguments, with `std::vector<Argument> arguments()` and `void run()`.
template <class Definition>
Command make_command(std::string name, std::string help, Definition definition = {}) {
  const auto held = std::make_shared<Definition>(std::move(definition));
  return {std::move(name), std::move(help), held->arguments(), [held] { held->run(); }};
}

/// In the order in which the help lists them.
std::vector<Command> all_commands();

}  // namespace hexstock::cli
