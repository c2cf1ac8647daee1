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

void put_off_first_runs(std::vector<Step>& steps, const Cache& cache) {
  const auto is_put_off = [&](const Step& step) {
    const auto record = cache.stages.find(step.info().name);
    return !step.is_needed && step.work == Stage::Work::run &&
           (record == cache.stages.end() || record->second.is_carried);
  };
  for (Step& step : steps) {
    if (is_put_off(step) && step.stage->can(Stage::Work::carry)) step.work = Stage::Work::carry;
  }
  std::erase_if(steps, is_put_off);
}

bool is_on(const Job& job, const Stage& stage) {
  return job.sections.contains(stage.info().section) && stage.is_wanted();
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

std::vector<Step> plan_steps(const Job& job, const Request& request, const Cache& cache, bool is_new_world) {
  std::vector<Step> steps;
  for (const auto& stage : *job.stages) {
    if (is_on(job, *stage)) {
      steps.push_back({.stage = stage.get()});
    } else if (stage->can(Stage::Work::carry)) {
      steps.push_back({.stage = stage.get(), .work = Stage::Work::carry});
    }
  }
  select_steps(steps, request);
  force_steps(steps, request);
  // Another release's cache is ignored, so nothing tells which stages have run, and all must.
  const bool is_upgrade = !is_new_world && cache.stages.empty();
  if (!is_upgrade) put_off_first_runs(steps, cache);
  // A stage that is off cannot be named, and may be the one that writes what a named stage made.
  for (Step& step : steps) step.is_selected = step.is_selected || is_upgrade || step.work == Stage::Work::carry;
  assign_columns(steps);
  return steps;
}

void report_steps(const Job& job, const std::vector<Step>& steps, Report& report) {
  std::set<std::string> put_off;
  for (const auto& stage : *job.stages) {
    const std::string& section = stage->info().section;
    if (!is_on(job, *stage) || stage->info().name != section) continue;
    const auto step = std::ranges::find(steps, stage.get(), &Step::stage);
    if (step != steps.end() && step->work == Stage::Work::run) {
      report.stages.push_back({.name = section, .reason = "nothing changed"});
    } else {
      report.stages.push_back({.name = section, .status = StageReport::Status::stale, .reason = "it has not run yet"});
      put_off.insert(section);
    }
  }
  for (const Step& step : steps) {
    const auto section = std::ranges::find(report.stages, step.info().section, &StageReport::name);
    if (section != report.stages.end() && !put_off.contains(section->name)) merge_into(*section, step.report);
    for (const std::string& warning : step.report.remarks.warnings) {
      if (std::ranges::find(report.warnings, warning) == report.warnings.end()) report.warnings.push_back(warning);
    }
  }
}

}  // namespace hexstock::engine
