#include "engine/update.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "engine/actions.hpp"
#include "engine/findings.hpp"
#include "engine/interpret.hpp"
#include "engine/journal.hpp"
#include "engine/locks.hpp"
#include "engine/read_work.hpp"
#include "engine/runner.hpp"
#include "engine/save.hpp"
#include "engine/undo.hpp"

namespace hexstock::engine {
namespace {

void append(std::vector<std::string> more, std::vector<std::string>& to) {
  std::ranges::move(more, std::back_inserter(to));
}

struct Actor {
  Scan* scan;
  Journal* journal;
  Report* report;

  void operator()(std::monostate /*none*/) const {}
  void operator()(const action::Undo& action) const {
    const Step step = journal->find(action.step);
    undo(step, *scan, *report);
    find_locks(*scan);
    journal->close(fmt::format("undid step {}: {}", step.number, step.summary), true);
  }
  void operator()(const auto& action) const {
    const std::string summary = act(action, *scan, *report);
    find_locks(*scan);
    journal->close(summary);
  }
};

/// Takes the edits in the file as one step, and the request's action as another.
void take_in_work(const Job& job, const Request& request, Scan& scan, Journal& journal, Report& report) {
  find_work(scan);
  std::vector<std::string> warnings = interpret_edits(scan, *job.stages);
  if (std::ranges::any_of(scan.layers, &LayerScan::has_new_edits)) find_locks(scan);
  const bool is_undo = std::holds_alternative<action::Undo>(request.action);
  journal.close_hand_edits(!request.dry_run || is_undo);
  std::visit(Actor{&scan, &journal, &report}, request.action);
  // Those warnings may be about the very edits that the action has dropped.
  if (!is_undo && !std::holds_alternative<action::Reset>(request.action)) append(std::move(warnings), report.warnings);
  append(advise_on_edits(scan, job.config_name), report.warnings);
  for (const LayerScan& layer : scan.layers) {
    for (const auto& [key, row] : layer.rows) {
      report.locked_hexes += layer.is_hexes() && row.is_locked ? 1 : 0;
      if (key.starts_with(kOwnRow)) continue;
      for (const auto& [column, value] : row.edits) report.pinned_cells += is_in_pin_table(layer.layer, column) ? 1 : 0;
    }
  }
}

bool is_read_by_a_stage(const Stages& stages, const std::string& column) {
  return std::ranges::any_of(stages, [&](const auto& stage) {
    const auto is_it = [&](const InPort& port) {
      return port.source == InPort::Source::hex_pins && port.name == column;
    };
    return std::ranges::any_of(stage->inputs(), is_it);
  });
}

bool has_work(const Runner& runner, const Scan& scan) {
  const auto is_touched = [](const LayerScan& layer) {
    return !layer.changed_checksums.empty() || !layer.repairs.empty() || layer.has_new_edits();
  };
  const auto& tasks = runner.tasks();
  const auto recorded = std::ranges::count_if(tasks, [](const Task& task) { return task.record.has_value(); });
  return std::ranges::any_of(tasks, &Task::ran) || recorded != std::ssize(runner.stored_cache().stages) ||
         std::ranges::any_of(scan.layers, is_touched) || encode(scan.work()) != scan.store->get(kWorkRecord);
}

}  // namespace

Report update(const Job& job, const Request& request, Store& store) {
  Report report{.seed = request.seed.value_or(request.keep_stored_seed ? store.seed().value_or(job.seed) : job.seed)};
  const Schema schema = declare_schema(*job.stages);
  Scan scan(store, schema, !request.force);
  Journal journal(job, scan);
  take_in_work(job, request, scan, journal, report);
  Runner runner(job, request, scan, report.seed);
  const bool only_counts =
      request.dry_run && !scan.hexes().has_baseline && !request.list_changes && !request.makes_every_cell;
  runner.run(!only_counts);
  report.hexes = runner.grid().size();
  report_tasks(job, runner.tasks(), report);
  if (!has_work(runner, scan) && store.seed() == report.seed) return report;

  if (only_counts) {
    report.layers[kHexesLayer].added = report.hexes;
    return report;
  }
  const Writing writing{.store = &store,
                        .scan = &scan,
                        .request = &request,
                        .report = &report,
                        .grid = &runner.grid(),
                        .grid_digest = runner.grid_digest(),
                        .adopted = &runner.adopted(),
                        .pins = &runner.pins(),
                        .is_complete = is_complete(report)};
  if (!request.dry_run && runner.stored_cache().stages.empty()) erase_cache(store);
  write_world(writing, runner.tasks());
  if (request.dry_run) return report;
  save_results(runner, store);
  journal.save(store, report);
  save_work(writing);
  store.set_seed(report.seed);
  save_findings(scan, schema, runner.grid(), store);
  report.wrote = true;
  return report;
}

Report amend(const Job& job, const Action& action, Store& store) {
  const Request request{.action = action};
  Report report;
  const Schema schema = declare_schema(*job.stages);
  Scan scan(store, schema);
  Journal journal(job, scan);
  take_in_work(job, request, scan, journal, report);
  const Pins none;
  const Writing writing{.store = &store,
                        .scan = &scan,
                        .request = &request,
                        .report = &report,
                        .grid = &scan.written.grid,
                        .grid_digest = scan.written.inputs,
                        .pins = &none};
  write_work_alone(writing);
  journal.save(store, report);
  save_work(writing);
  save_findings(scan, schema, scan.written.grid, store);
  report.wrote = true;
  return report;
}

EncodedValues remake_values(const Job& job, const Store& store) {
  const Request request{.force = true, .dry_run = true};
  Scan scan(store, declare_schema(*job.stages));
  find_work(scan);
  Runner runner(job, request, scan, store.seed().value_or(job.seed));
  runner.run_on_written_grid();
  EncodedValues values;
  for (const Task& task : runner.tasks()) {
    if (!task.ran()) continue;
    for (const OutPort& port : task.stage->outputs()) values[port.name] = port.encode(port.value);
  }
  values[key::grid.name] = encode(runner.grid());
  values[key::adopted.name] = encode(runner.adopted());
  return values;
}

std::vector<std::string> layers_with_new_edits(const Stages& stages, const Store& store) {
  Scan scan(store, declare_schema(stages));
  read_work(scan);
  std::vector<std::string> names;
  for (const LayerScan& layer : scan.layers) {
    const auto needs_a_run = [&](const std::string& column) {
      const auto position = position_of(layer.layer, column);
      if (!position || layer.layer.columns[*position].source != Column::Source::user) return column != kAreaLock;
      return layer.is_hexes() && is_read_by_a_stage(stages, column);
    };
    const auto is_pending = [&](const auto& row) { return std::ranges::any_of(row.second.pending, needs_a_run); };
    if (std::ranges::any_of(layer.rows, is_pending)) names.push_back(layer.layer.name);
  }
  return names;
}

}  // namespace hexstock::engine
