#include <fmt/core.h>

#include <algorithm>

#include "cli/reporting.hpp"
#include "cli/sections.hpp"
#include "cli/watch.hpp"
#include "core/parallel.hpp"

namespace hexstock::cli {
namespace {

void require_stage_name(const char* flag, const std::string& name) {
  const std::vector<std::string> known = stage_names();
  if (std::ranges::find(known, fold(name)) != known.end()) return;
  throw UsageError(fmt::format("{} names {}, which is no stage. {}", flag, in_quotes(name), suggest(name, known)));
}

struct Run {
  static constexpr int kMostThreads = 1024;

  Reporting reporting;
  engine::Request request;
  std::string only;
  std::optional<std::int64_t> threads;
  bool is_watching = false;

  std::vector<Argument> arguments() {
    return reporting.around({
        {"--only", &only, "Run no other stages than these, and leave the rest stale", "STAGE[,STAGE]"},
        {"--from", &request.from, "Run this stage and all after it, even if they are current", "STAGE"},
        {"--force", &request.force, "Run every stage, even if it is current. Hand edits stay"},
        {"--seed", &request.seed, "The seed for this run, in place of the config's", "N"},
        {"--threads", &threads, "How many threads to use. The world is the same with any number", "N"},
        {"--watch", &is_watching, "Run again whenever the config or a table is saved"},
    });
  }

  void run() {
    request.only = split(only, ',');
    for (const std::string& name : request.only) require_stage_name("--only", name);
    if (!request.from.empty()) require_stage_name("--from", request.from);
    if (threads && (*threads < 1 || *threads > kMostThreads)) {
      throw UsageError(fmt::format("--threads is {}. Use a number from 1 to {}.", *threads, kMostThreads));
    }
    const auto run_once = [&] { reporting.run_and_report(request); };
    with_threads(static_cast<int>(threads.value_or(0)),
                 [&] { is_watching ? watch(reporting.config, run_once) : run_once(); });
  }
};

}  // namespace

Command run_command() { return make_command<Run>("run", "Bring the GeoPackage up to date"); }

}  // namespace hexstock::cli
