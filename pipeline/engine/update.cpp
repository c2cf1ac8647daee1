#include "engine/update.hpp"

#include <algorithm>

#include "engine/selection.hpp"
#include "engine/writing.hpp"

namespace hexstock::engine {
namespace {

bool is_empty(const Selection& selection) { return selection.hexes.empty() && selection.regions.empty(); }

Survey survey_and_amend(const Job& job, const Request& request, const Store& store, Report& report) {
  Survey survey = take_survey(store, declare_schema(*job.stages));
  if (!is_empty(request.reset)) report.warnings = reset(survey, select(store, survey, request.reset));
  if (!is_empty(request.reroll)) report.warnings = reroll(survey, select(store, survey, request.reroll));
  gather_kept_rows(store, survey);
  report.locked_hexes = std::ssize(survey.locked_hexes);
  for (const auto& [layer, rows] : survey.pins.layers) {
    for (const auto& [key, pins] : rows) report.pinned_cells += std::ssize(pins.columns);
  }
  return survey;
}

void clear_strays(const Survey& survey, Store& store) {
  write_cells(store, survey.hexes.layer, survey.hexes.strays);
  for (const Sheet& sheet : survey.layers) write_cells(store, sheet.layer, sheet.strays);
}

void write_world(const Writing& writing) {
  if (!writing.request->dry_run) clear_strays(*writing.survey, *writing.store);
  ColumnSources sources;
  std::map<std::string, std::vector<Row>> fresh_layers;
  std::set<std::string> standing_layers;
  for (const Step& step : writing.runner->steps()) {
    Publication publication = step.ran() ? step.stage->publish() : Publication{};
    for (const std::string& column : step.ran() ? step.hex_columns : std::vector<std::string>{}) {
      auto& source = publication.hexes[column];
      sources[column] = source ? std::move(source) : [](HexIndex) { return Cell{}; };
    }
    if (!step.writes_layers()) continue;
    fresh_layers.merge(publication.layers);
    for (const Layer& layer : step.info().layers) {
      if (!step.ran()) standing_layers.insert(layer.name);
    }
  }
  write_hexes(writing, std::move(sources));
  for (Sheet& sheet : writing.survey->layers) {
    if (const auto rows = fresh_layers.find(sheet.layer.name); rows != fresh_layers.end()) {
      write_layer(writing, sheet, std::move(rows->second));
    } else if (standing_layers.contains(sheet.layer.name)) {
      touch_up_layer(writing, sheet);
    } else {
      retire_layer(writing, sheet);
    }
  }
}

void save_results(const Runner& runner, Store& store) {
  const Cache& stored = runner.stored_cache();
  if (stored.stages.empty()) erase_cache(store);
  Cache cache;
  for (const Step& step : runner.steps()) {
    if (!step.record) continue;
    const std::string& name = step.info().name;
    cache.stages[name] = *step.record;
    for (const OutPort& port : step.stage->outputs()) {
      cache.makers[port.name] = name;
      const auto before = stored.stages.find(name);
      const bool is_stored = before != stored.stages.end() && before->second.outputs.contains(port.name) &&
                             before->second.outputs.at(port.name) == step.record->outputs.at(port.name);
      if (step.ran() && (!is_stored || !step.forced.empty()))
        save_value(store, name, port.name, port.encode(port.value));
    }
  }
  for (const auto& [name, record] : stored.stages) {
    if (!cache.stages.contains(name)) erase_values(store, name);
  }
  save_cache(store, cache);
}

bool has_work(const Runner& runner, const Survey& survey) {
  const auto is_touched = [](const Sheet& sheet) { return !sheet.changed_marks.empty() || !sheet.strays.empty(); };
  const auto& steps = runner.steps();
  const auto recorded = std::ranges::count_if(steps, [](const Step& step) { return step.record.has_value(); });
  return std::ranges::any_of(steps, &Step::ran) || recorded != std::ssize(runner.stored_cache().stages) ||
         survey.pins != survey.stored_pins || is_touched(survey.hexes) ||
         std::ranges::any_of(survey.layers, is_touched);
}

}  // namespace

Report update(const Job& job, const Request& request, Store& store) {
  Report report{.seed = request.seed.value_or(request.keep_stored_seed ? store.seed().value_or(job.seed) : job.seed)};
  Survey survey = survey_and_amend(job, request, store, report);
  Runner runner(job, request, store, survey, report.seed);
  runner.run();
  report.hexes = runner.grid().size();
  report_steps(job, runner.steps(), report);
  if (!has_work(runner, survey) && store.seed() == report.seed) return report;

  if (request.dry_run && !survey.hexes.has_ledger && !request.list_changes) {
    report.layers[kHexesLayer].added = report.hexes;
    return report;
  }
  write_world({.store = &store, .survey = &survey, .runner = &runner, .request = &request, .report = &report});
  if (request.dry_run) return report;
  save_results(runner, store);
  if (survey.pins != survey.stored_pins) store.set_pins(survey.pins);
  store.set_seed(report.seed);
  report.wrote = true;
  return report;
}

EncodedValues remake_values(const Job& job, const Store& store) {
  const Request request{.force = true, .dry_run = true};
  Report unused;
  Survey survey = survey_and_amend(job, request, store, unused);
  Runner runner(job, request, store, survey, store.seed().value_or(job.seed));
  runner.run();
  EncodedValues values;
  for (const Step& step : runner.steps()) {
    if (!step.ran()) continue;
    for (const OutPort& port : step.stage->outputs()) values[port.name] = port.encode(port.value);
  }
  return values;
}

}  // namespace hexstock::engine
