#include "engine/runner.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/parallel.hpp"
#include "engine/fingerprint.hpp"
#include "engine/order.hpp"
#include "engine/regrid.hpp"

namespace hexstock::engine {
namespace {

using Status = StageReport::Status;

// Two parts that a fingerprint has only when the stage's last run showed that it needs them.
/// A stage that read the stored world may give another result after any change to any stage.
constexpr const char* kStoredWorld = "the stored world";
/// A warning that cites a line of the config is out of date when the lines move.
constexpr const char* kConfigLines = "the lines of the config";

std::optional<std::string> what_the_file_lacks(const Task& task, const Scan& scan) {
  const auto has_new_edit = [](const LayerScan& layer, const auto& is_its_column) {
    return std::ranges::any_of(layer.rows, [&](const auto& row) {
      return std::ranges::any_of(row.second.just_edited, is_its_column) ||
             std::ranges::any_of(row.second.pending, is_its_column);
    });
  };
  for (const std::string& column : task.hex_columns) {
    if (scan.hexes().missing.contains(column)) return fmt::format("hexes has no {} column", column);
    if (has_new_edit(scan.hexes(), [&](const std::string& edited) { return edited == column; })) {
      return "hand edits changed";
    }
  }
  if (!task.writes_layers()) return std::nullopt;
  for (const Layer& declared : task.info().layers) {
    const LayerScan& layer = *scan.find(declared.name);
    if (!layer.missing.empty()) return fmt::format("{} is missing in whole or part", declared.name);
    const auto is_generated = [&](const std::string& edited) {
      const auto position = position_of(declared, edited);
      return edited == kRowKey || is_columnless(edited) || (position && !is_users(declared.columns[*position]));
    };
    if (!layer.reopened.empty() || has_new_edit(layer, is_generated)) return "hand edits changed";
  }
  return std::nullopt;
}

}  // namespace

Runner::Runner(const Job& job, const Request& request, Scan& scan, std::int64_t seed)
    : job_(&job),
      request_(&request),
      scan_(&scan),
      seed_(seed),
      cache_(load_cache(*scan.store)),
      tasks_(plan_tasks(job, request, cache_, !scan.hexes().has_baseline)),
      values_([this](const std::string& stage, const std::string& name) {
        const std::scoped_lock lock(store_mutex_);
        return load_value(*scan_->store, stage, name);
      }),
      deleted_hexes_(deleted_hexes(scan)),
      is_done_(tasks_.size()) {
  values_.offer(key::deleted_hexes.name, deleted_hexes_);
}

Digest Runner::grid_digest() const {
  return combine(values_.digest(key::grid.name), values_.digest(key::adopted.name));
}

void Runner::run(bool publishes) {
  // Each task has a second job, which comes after every task in the list, and so gets only a thread that is spare.
  JobGraph jobs = order_of(tasks_);
  for (std::size_t t = 0; t < tasks_.size(); ++t) jobs.push_back({t});
  parallel_graph(jobs, [&](std::size_t job) {
    Task& task = tasks_[job % tasks_.size()];
    if (job < tasks_.size()) return attend(task);
    // Whoever needs these results will meet the same fault, and report it.
    Faults().attempt([&] {
      load_ahead();
      if (publishes && task.ran()) task.publication = task.stage->publish();
    });
  });
  Faults faults = job_->faults;
  for (const Task& task : tasks_) faults.attempt([&] { task.faults.throw_if_any(); });
  faults.throw_if_any();
}

void Runner::attend(Task& task) {
  std::unique_lock lock(mutex_);
  request_->progress(task.info().section, static_cast<double>(started_++) / (tasks_.size() + 2.0));
  const double started = clock_.start();
  lock.unlock();
  const bool cannot_run = is_blocked(task);
  if (cannot_run) look_for_faults(task);
  if (cannot_run || !task.faults.attempt([&] { take(task); })) {
    for (const OutPort& port : task.stage->outputs()) values_.withhold(port.name);
  }
  lock.lock();
  task.report.seconds = clock_.stop() - started;
  is_done_[&task - tasks_.data()] = true;
  const auto before = cache_.stages.find(task.info().name);
  if (!task.record || before == cache_.stages.end()) return;
  for (const auto& output : task.record->outputs) {
    if (std::ranges::count(before->second.outputs, output) == 0) changed_.insert(output.first);
  }
}

void Runner::run_on_written_grid() {
  keeps_written_grid_ = true;
  run(false);
}

void Runner::replay(const std::function<bool(const Task&)>& is_wanted,
                    const std::function<void(const Publication&)>& visit) {
  for (Task& task : tasks_) {
    const auto record = cache_.stages.find(task.info().name);
    if (record == cache_.stages.end()) continue;
    if (grid_ != nullptr && is_wanted(task) && !is_blocked(task)) {
      Faults().attempt([&] {
        require_inputs(task);
        bind_inputs(task);
        Context context = job_->context(task.info().section);
        task.stage->perform(task.mode, context);
        visit(task.stage->publish());
      });
    }
    offer_stored_results(task, record->second);
    if (grid_ != nullptr || !values_.has(key::adopted.name)) continue;
    grid_ = values_.get(key::grid);
    adopted_ = values_.get(key::adopted);
    offer_pins(scan_->previous);
  }
}

void Runner::take(Task& task) {
  if (const auto stored = cache_.stages.find(task.info().name); stored != cache_.stages.end()) {
    task.record = stored->second;
  }
  std::unique_lock lock(mutex_);
  Fingerprint fingerprint = fingerprint_of(task, *job_, values_, seed_);
  lock.unlock();
  const auto had = [&](const char* part) { return task.record && task.record->fingerprint.contains(part); };
  Fingerprint with_more = fingerprint;
  if (had(kStoredWorld)) with_more[kStoredWorld] = scan_->emptied.empty() ? digest_of_all_inputs() : 0;
  if (had(kConfigLines)) with_more[kConfigLines] = job_->config_text;
  const auto reason = reason_to_run(task, with_more);
  task.report.reason = reason.value_or("");
  const bool has_never_run = !task.record || task.record->was_off;
  if (reason && (task.is_selected || (task.is_needed && has_never_run))) {
    perform(task, std::move(fingerprint));
  } else {
    task.report.status = reason ? Status::stale : Status::current;
    offer_stored_results(task, task.record.value_or(StageRecord{}));
  }
  if (task.record) task.report.remarks = task.record->remarks;
  if (grid_ == nullptr && values_.has(key::grid.name)) take_grid();
}

void Runner::offer_stored_results(const Task& task, const StageRecord& record) {
  for (const auto& [name, digest] : record.outputs) values_.offer_stored(name, digest, task.info().name);
}

bool Runner::is_blocked(const Task& task) const {
  if (job_->faulty_sections.contains(task.info().section)) return true;
  return std::ranges::any_of(task.stage->inputs(), [&](const InPort& port) {
    if (port.source == InPort::Source::memory) return false;
    const bool needs_grid =
        port.source != InPort::Source::value || port.name == key::rerolls.name || port.name == key::grid.name;
    return (needs_grid && grid_ == nullptr) || values_.is_withheld(name_of(port.source, port.name));
  });
}

void Runner::look_for_faults(Task& task) {
  if (task.mode != Stage::Mode::run || !task.stage->can(Stage::Mode::check)) return;
  if (job_->faulty_sections.contains(task.info().section)) return;
  task.faults.attempt([&] {
    bind_inputs(task);
    Context context = job_->context(task.info().section);
    task.stage->perform(Stage::Mode::check, context);
  });
}

std::optional<std::string> Runner::reason_to_run(const Task& task, const Fingerprint& fingerprint) const {
  if (!task.record) {
    if (!scan_->hexes().has_baseline) return "a new world";
    return cache_.stages.empty() ? "another release of Hexstock" : "turned on";
  }
  if (auto changed = difference(task.record->fingerprint, fingerprint)) return changed;
  if (auto lack = what_the_file_lacks(task, *scan_)) return lack;
  if (!task.forced.empty() && task.is_selected) return task.forced;
  return std::nullopt;
}

void Runner::perform(Task& task, Fingerprint fingerprint) {
  require_inputs(task);
  bind_inputs(task);
  Context context = job_->context(task.info().section);
  context.commons = &commons_;
  context.is_undo = std::holds_alternative<action::Undo>(request_->action);
  task.stage->perform(task.mode, context);
  if (task.has_read_stored) fingerprint[kStoredWorld] = digest_of_all_inputs();
  const auto cites_config = [&](const std::string& text) {
    return text.find(job_->config_name + ':') != std::string::npos;
  };
  if (std::ranges::any_of(context.remarks.warnings, cites_config)) fingerprint[kConfigLines] = job_->config_text;
  task.report.status = Status::ran;
  task.record = {.was_off = task.mode == Stage::Mode::off,
                 .fingerprint = std::move(fingerprint),
                 .remarks = std::move(context.remarks)};
  std::vector<OutPort> ports = task.stage->outputs();
  std::erase_if(ports, [](const OutPort& port) { return port.is_memory; });
  const auto digests =
      parallel_map(ports.size(), [&](std::size_t p) { return digest_of(ports[p].encode(ports[p].value)); }, 1);
  for (std::size_t p = 0; p < ports.size(); ++p) {
    task.record->outputs[ports[p].name] = digests[p];
    values_.offer(ports[p].name, digests[p], ports[p].value);
  }
}

Digest Runner::digest_of_all_inputs() {
  const std::scoped_lock lock(mutex_);
  Digest digest = combine(pins_digest_, seed_);
  for (Task& task : tasks_) {
    // A fault in a later stage's files is that stage's to report.
    Faults().attempt([&] { digest = combine(digest, digest_of(encode(settings_of(task, *job_)))); });
  }
  return digest;
}

void Runner::take_grid() {
  static const AdoptedLayer none;
  if (grid_digest() == scan_->written.inputs) {
    values_.offer(key::grid.name, values_.digest(key::grid.name), &scan_->written.grid);
  }
  const Grid* grid = values_.get(key::grid);
  adopted_ = values_.has(key::adopted.name) ? values_.get(key::adopted) : &none;
  if (grid_digest() != scan_->written.inputs && keeps_written_grid_) {
    adopted_for_written_grid_ = adopted_for(scan_->written.grid, *grid, *adopted_);
    grid = &scan_->written.grid;
    adopted_ = &adopted_for_written_grid_;
    values_.offer(key::grid.name, *grid);
    values_.offer(key::adopted.name, *adopted_);
  } else if (grid_digest() != scan_->written.inputs) {
    refuse_lost_work(*scan_, *grid);
    move_work_to(*grid, *scan_);
    // Results for another grid are of no use, so --only cannot leave them in place.
    for (Task& task : tasks_) task.is_selected = true;
  }
  grid_ = grid;
  offer_pins(scan_->work());
}

}  // namespace hexstock::engine
