#include <fmt/core.h>

#include "cli/command.hpp"
#include "cli/console.hpp"
#include "cli/project.hpp"

namespace hexstock::cli {
namespace {

struct Check {
  std::string config;

  std::vector<Argument> arguments() { return {config_argument(config)}; }

  void run() const {
    const engine::Report report = Project(config).check();
    print_warnings(report.warnings);
    fmt::print("{}: no faults and {}, in {} over {}\n", config, counted(std::ssize(report.warnings), "warning"),
               counted(std::ssize(report.stages), "stage"), counted(report.hexes, "hex", "hexes"));
  }
};

}  // namespace

Command check_command() { return make_command<Check>("check", "Report every fault in the config and its tables"); }

}  // namespace hexstock::cli
