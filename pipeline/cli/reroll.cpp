#include "cli/reporting.hpp"
#include "cli/selectors.hpp"

namespace hexstock::cli {
namespace {

/// A run with the stored seed, which first amends the selected hexes.
struct Amend {
  engine::Selection engine::Request::* what = nullptr;
  Reporting reporting;
  Selectors selectors;

  std::vector<Argument> arguments() { return reporting.around(selectors.arguments()); }

  void run() const {
    engine::Request request{.keep_stored_seed = true};
    request.*what = selectors.selection();
    reporting.run_and_report(request);
  }
};

}  // namespace

Command reroll_command() {
  return make_command("reroll", "Roll the entries and texts of some hexes anew",
                      Amend{.what = &engine::Request::reroll});
}

Command reset_command() {
  return make_command("reset", "Drop the hand edits and rerolls of some hexes", Amend{.what = &engine::Request::reset});
}

}  // namespace hexstock::cli
