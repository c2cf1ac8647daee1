#include "cli/reporting.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <chrono>
#include <cmath>
#include <nlohmann/json.hpp>
#include <set>

#include "cli/console.hpp"
#include "cli/json_cell.hpp"
#include "cli/project.hpp"

namespace hexstock::cli {
namespace {

using engine::Report;
using engine::StageReport;

struct Outcome {
  Report report;
  std::string output;
  std::set<std::string> inputs;
  double seconds = 0;
  bool is_dry = false;

  [[nodiscard]] engine::RowCounts hexes() const {
    return report.layers.contains(kHexesLayer) ? report.layers.at(kHexesLayer) : engine::RowCounts{};
  }
  [[nodiscard]] bool is_new_world() const { return hexes().added == report.hexes && hexes().removed == 0; }
};

const char* name_of_status(StageReport::Status status) {
  constexpr std::array kNames = {"current", "stale", "ran"};
  return kNames[static_cast<std::size_t>(status)];
}

std::string what_changed(const Outcome& outcome) {
  if (outcome.is_new_world()) {
    return (outcome.is_dry ? "would write " : "wrote ") + counted(outcome.report.hexes, "hex", "hexes");
  }
  std::vector<std::string> parts;
  if (outcome.hexes().total() > 0) parts.push_back(counted(outcome.hexes().total(), "hex", "hexes"));
  for (const auto& [layer, rows] : outcome.report.layers) {
    if (layer != kHexesLayer && rows.total() > 0) parts.push_back(counted(rows.total(), "row") + " of " + layer);
  }
  if (parts.empty()) return "up to date";
  return (outcome.is_dry ? "would change " : "changed ") + join(parts, ", ");
}

void print_report_as_json(const Outcome& outcome, bool with_changes) {
  using Json = nlohmann::ordered_json;
  const Report& report = outcome.report;
  Json json = {{"output", outcome.output},
               {"hexes", report.hexes},
               {"hexes_changed", outcome.hexes().total()},
               {"stages", Json::array()},
               {"warnings", report.warnings},
               {"inputs", outcome.inputs},
               {"seed", report.seed},
               {"dry_run", outcome.is_dry},
               {"edited_cells", report.pinned_cells},
               {"locked_hexes", report.locked_hexes},
               {"layers", Json::object()},
               {"sites", Json::array()},
               {"steps", Json::array()},
               {"summary", what_changed(outcome)},
               {"changed_fids", report.changed_fids}};
  for (const StageReport& stage : report.stages) {
    json["stages"].push_back({{"name", stage.name},
                              {"status", name_of_status(stage.status)},
                              {"reason", stage.reason},
                              {"seconds", std::round(stage.seconds * 1e6) / 1e6},
                              {"summary", stage.remarks.summary},
                              {"figures", stage.remarks.figures}});
  }
  for (const auto& [layer, rows] : report.layers) {
    if (rows.total() > 0)
      json["layers"][layer] = {{"added", rows.added}, {"changed", rows.changed}, {"removed", rows.removed}};
  }
  for (const engine::SiteChange& site : report.sites) {
    json["sites"].push_back({{"layer", site.layer},
                             {"name", site.name},
                             {"from", json_of_cell(text_cell(site.from))},
                             {"to", json_of_cell(text_cell(site.to))}});
  }
  for (const auto& [number, summary] : report.steps) json["steps"].push_back({{"step", number}, {"summary", summary}});
  if (with_changes) json["changes"] = Json::array();
  for (const engine::CellChange& change : report.changes) {
    json["changes"].push_back({{"hex", change.hex},
                               {"column", change.column},
                               {"before", json_of_cell(change.before)},
                               {"after", json_of_cell(change.after)}});
  }
  fmt::print("{}\n", json_line(json));
}

/// Where to start quoting two texts: at a word shortly before they first differ.
std::size_t start_of_difference(std::string_view before, std::string_view after) {
  constexpr std::size_t kLead = 20;
  const auto shared = static_cast<std::size_t>(std::ranges::mismatch(before, after).in1 - before.begin());
  const std::size_t space = shared > 2 * kLead ? before.rfind(' ', shared - kLead) : std::string_view::npos;
  return space == std::string_view::npos ? 0 : space + 1;
}

void print_changed_cells(const Report& report) {
  for (const engine::CellChange& change : report.changes) {
    const std::size_t start = start_of_difference(to_text(change.before), to_text(change.after));
    const auto shown = [start](const Cell& cell) {
      return is_null(cell) ? "(empty)" : in_quotes((start > 0 ? "..." : "") + to_text(cell).substr(start));
    };
    fmt::print("{}  {}: {} -> {}\n", change.hex, change.column, shown(change.before), shown(change.after));
  }
}

void print_stage_lines(const Report& report, bool is_new_world) {
  for (const StageReport& stage : report.stages) {
    if (stage.status == StageReport::Status::stale) {
      fmt::print("  {:<12} stale   {}\n", stage.name, stage.reason);
    } else if (stage.status == StageReport::Status::ran) {
      const std::string reason = is_new_world ? "" : fmt::format(" ({})", stage.reason);
      fmt::print("  {:<12} {:.2f} s  {}{}\n", stage.name, stage.seconds, stage.remarks.summary, reason);
    }
  }
}

/// Every site that moved is named. A new seed replaces them all, so of the others only a few are.
void print_sites(const std::vector<engine::SiteChange>& sites) {
  constexpr std::size_t kMostNamed = 12;
  std::map<std::string, std::vector<std::string>> others;
  for (const engine::SiteChange& site : sites) {
    if (site.from.empty() || site.to.empty()) {
      others[(site.from.empty() ? "new in " : "gone from ") + site.layer].push_back(
          fmt::format("{} ({}{})", site.name, site.from, site.to));
    } else if (site.from == site.to) {
      fmt::print("  {} moved to the other slot of {}\n", site.name, site.to);
    } else {
      fmt::print("  {} moved from {} to {}\n", site.name, site.from, site.to);
    }
  }
  for (auto& [heading, names] : others) {
    const std::size_t more = names.size() - std::min(names.size(), kMostNamed);
    names.resize(names.size() - more);
    fmt::print("  {}: {}{}\n", heading, join(names, ", "), more > 0 ? fmt::format(" and {} more", more) : "");
  }
}

void print_report_as_text(const Outcome& outcome) {
  const Report& report = outcome.report;
  print_changed_cells(report);
  print_stage_lines(report, outcome.is_new_world());
  print_sites(report.sites);
  for (const auto& [number, summary] : report.steps) fmt::print("  step {} of the log: {}\n", number, summary);
  std::string line = what_changed(outcome);
  std::vector<std::string> kept;
  if (report.pinned_cells > 0) kept.push_back(counted(report.pinned_cells, "pinned cell"));
  if (report.locked_hexes > 0) kept.push_back(counted(report.locked_hexes, "locked hex", "locked hexes"));
  if (!kept.empty()) line += "; kept " + join(kept, " and ");
  fmt::print("{}: {} ({:.2f} s)\n", outcome.output, line, outcome.seconds);
}

}  // namespace

std::set<std::string> files_and_folders_read(const Project& project) {
  std::set<std::string> paths;
  for (const std::string& path : project.input_paths()) {
    paths.insert(path);
    for (const File& file : project.files().list({.name = path, .path = path})) paths.insert(file.path);
  }
  return paths;
}

std::vector<Argument> Reporting::around(std::vector<Argument> own) {
  own.insert(own.begin(), config_argument(config));
  own.insert(own.end(), {output_argument(output),
                         {.name = "--dry-run", .value = &dry_run, .help = "Say what would change, and write nothing"},
                         {.name = "--changes", .value = &changes, .help = "List each cell of each hex that changes"},
                         {.name = "--json", .value = &json, .help = "Print the summary as one JSON object"},
                         {.name = "--quiet", .value = &quiet, .help = "Print errors only"}});
  return own;
}

void Reporting::run_and_report(engine::Request request) const {
  const auto started = std::chrono::steady_clock::now();
  // To free a large world's results takes longer than to end the process, so only the next run of a watch frees them.
  static auto& latest = *new std::optional<Project>;
  Project& project = latest.emplace(config, output);
  Outcome outcome{.output = project.output(), .is_dry = dry_run};
  {
    ProgressBar bar(!quiet);
    request.progress = [&bar](const std::string& step, double done) { bar.show(step, done); };
    request.dry_run = dry_run;
    request.list_changes = changes;
    outcome.report = project.run(request);
  }
  outcome.seconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - started).count();
  if (!quiet) print_warnings(outcome.report.warnings);
  if (json) {
    outcome.inputs = files_and_folders_read(project);
    print_report_as_json(outcome, changes);
  } else if (!quiet) {
    print_report_as_text(outcome);
  }
  std::fflush(stdout);
}

}  // namespace hexstock::cli
