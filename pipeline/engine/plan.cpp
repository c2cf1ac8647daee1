#include "engine/plan.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace hexstock::engine {
namespace {

void require_section(const std::vector<Step>& steps, const std::string& section, const char* flag) {
  std::vector<std::string> known;
  for (const Step& step : steps) {
    if (std::ranges::find(known, step.info().section) == known.end()) known.push_back(step.info().section);
  }
  if (std::ranges::find(known, fold(section)) != known.end()) return;
  throw Error(fmt::format("{} names {}, which is no stage of this config. {}", flag, in_quotes(section),
                          suggest(section, known)));
}

void select_steps(std::vector<Step>& steps, const Request& request) {
  for (const std::string& section : request.only) require_section(steps, section, "--only");
  const auto is_named = [&](const std::string& section) {
    return std::ranges::any_of(request.only, [&](const std::string& name) { return same_name(name, section); });
  };
  bool any_selected = false;
  for (auto step = steps.rbegin(); step != steps.rend(); ++step) {
    step->is_selected = request.only.empty() || is_named(step->info().section) || is_named(step->info().follows);
    any_selected = any_selected || step->is_selected;
    step->is_needed = any_selected;
  }
}

void force_steps(std::vector<Step>& steps, const Request& request) {
  if (!request.from.empty()) require_section(steps, request.from, "--from");
  std::string forced = request.force ? "--force" : "";
  // A section's stages can lie far apart, so --from starts at the one that bears its name.
  for (Step& step : steps) {
    if (same_name(step.info().name, request.from)) forced = "--from " + step.info().name;
    step.forced = forced;
  }
}

void assign_columns(std::vector<Step>& steps) {
  std::set<std::string> taken;
  for (auto step = steps.rbegin(); step != steps.rend(); ++step) {
    for (const Column& column : step->info().hex_columns) {
      if (taken.insert(column.name).second) step->hex_columns.push_back(column.name);
    }
  }
}

void merge_into(StageReport& section, const StageReport& part) {
  if (part.status != StageReport::Status::current &&
      (section.status == StageReport::Status::current || part.status > section.status)) {
    section.status = part.status;
    section.reason = part.reason;
  }
  section.seconds += part.seconds;
  if (!part.remarks.summary.empty()) {
    section.remarks.summary += (section.remarks.summary.empty() ? "" : ", ") + part.remarks.summary;
  }
  section.remarks.figures.insert(part.remarks.figures.begin(), part.remarks.figures.end());
}

}  // namespace

std::vector<Step> plan_steps(const Job& job, const Request& request) {
  std::vector<Step> steps;
  for (const auto& stage : *job.stages) {
    if (job.sections.contains(stage->info().section) && stage->is_wanted()) {
      steps.push_back({.stage = stage.get()});
    } else if (stage->can(Stage::Work::carry)) {
      steps.push_back({.stage = stage.get(), .work = Stage::Work::carry});
    }
  }
  select_steps(steps, request);
  force_steps(steps, request);
  assign_columns(steps);
  return steps;
}

void report_steps(const std::vector<Step>& steps, Report& report) {
  for (const Step& step : steps) {
    if (step.work == Stage::Work::run && step.info().name == step.info().section) {
      report.stages.push_back({.name = step.info().section, .reason = "nothing changed"});
    }
  }
  for (const Step& step : steps) {
    const auto section = std::ranges::find(report.stages, step.info().section, &StageReport::name);
    if (section != report.stages.end()) merge_into(*section, step.report);
    for (const std::string& warning : step.report.remarks.warnings) {
      if (std::ranges::find(report.warnings, warning) == report.warnings.end()) report.warnings.push_back(warning);
    }
  }
}

}  // namespace hexstock::engine
