#include "engine/runner.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <chrono>

#include "core/parallel.hpp"
#include "engine/fingerprint.hpp"
#include "engine/hex_identity.hpp"
#include "engine/regrid.hpp"
#include "engine/standing.hpp"

namespace hexstock::engine {
namespace {

using Status = StageReport::Status;

std::optional<std::string> what_is_missing(const Step& step, const Survey& survey) {
  for (const std::string& column : step.hex_columns) {
    if (survey.hexes.missing.contains(column)) return fmt::format("hexes has no {} column", column);
  }
  for (const Layer& layer : step.info().layers) {
    const Sheet& sheet = *survey.find(layer.name);
    if (step.writes_layers() && !sheet.missing.empty())
      return fmt::format("{} is missing in whole or part", layer.name);
  }
  return std::nullopt;
}

std::string section_that_makes(const Stages& stages, const std::string& value) {
  for (const auto& stage : stages) {
    const std::vector<OutPort> ports = stage->outputs();
    if (std::ranges::find(ports, value, &OutPort::name) != ports.end()) return stage->info().section;
  }
  throw std::logic_error("no stage makes " + value);
}

}  // namespace

Runner::Runner(const Job& job, const Request& request, const Store& store, Survey& survey, std::int64_t seed)
    : job_(&job),
      request_(&request),
      store_(&store),
      survey_(&survey),
      seed_(seed),
      cache_(load_cache(store)),
      steps_(plan_steps(job, request, cache_, !survey.hexes.has_ledger)),
      values_(store),
      faults_(job.faults),
      deleted_hexes_(deleted_hexes(survey)) {
  values_.offer(key::deleted_hexes.name, deleted_hexes_);
}

Digest Runner::grid_digest() const { return combine(values_.digest(key::grid.name), values_.digest(key::givens.name)); }

void Runner::run() {
  for (Step& step : steps_) {
    throw_if_stopped();
    request_->progress(step.info().section, static_cast<double>(&step - steps_.data()) / (steps_.size() + 2.0));
    if (is_blocked(step)) {
      look_for_faults(step);
    } else if (faults_.attempt([&] { take(step); })) {
      continue;
    }
    for (const OutPort& port : step.stage->outputs()) values_.withhold(port.name);
  }
  faults_.throw_if_any();
}

void Runner::take(Step& step) {
  const auto started = std::chrono::steady_clock::now();
  const auto stored = cache_.stages.find(step.info().name);
  if (stored != cache_.stages.end() && stored->second.version == step.info().version) step.record = stored->second;
  Fingerprint fingerprint = fingerprint_of(step, *job_, values_, seed_);
  const auto reason = reason_to_run(step, fingerprint);
  step.report.reason = reason.value_or("");
  const bool has_never_run = !step.record || step.record->is_carried;
  if (reason && (step.is_selected || (step.is_needed && has_never_run))) {
    perform(step, std::move(fingerprint));
  } else {
    step.report.status = reason ? Status::stale : Status::current;
    for (const auto& [name, digest] : step.record.value_or(StageRecord{}).outputs) {
      values_.offer_stored(name, digest, step.info().name);
    }
  }
  if (step.record) step.report.remarks = step.record->remarks;
  if (grid_ == nullptr && values_.has(key::grid.name)) pin_to_new_grid();
  step.report.seconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - started).count();
}

bool Runner::is_blocked(const Step& step) const {
  if (job_->faulty_sections.contains(step.info().section)) return true;
  return std::ranges::any_of(step.stage->inputs(), [&](const InPort& port) {
    const bool needs_grid =
        port.source != InPort::Source::value || port.name == key::rerolls.name || port.name == key::grid.name;
    return (needs_grid && grid_ == nullptr) || values_.is_withheld(port.name);
  });
}

void Runner::look_for_faults(Step& step) {
  if (step.work != Stage::Work::run || !step.stage->can(Stage::Work::check)) return;
  if (job_->faulty_sections.contains(step.info().section)) return;
  faults_.attempt([&] {
    bind_inputs(step);
    Context context = job_->context(step.info().section);
    step.stage->perform(Stage::Work::check, context);
  });
}

std::optional<std::string> Runner::reason_to_run(const Step& step, const Fingerprint& fingerprint) const {
  if (!step.record) {
    if (!survey_->hexes.has_ledger) return "a new world";
    return cache_.stages.empty() || cache_.stages.contains(step.info().name) ? "another release of Hexstock"
                                                                             : "turned on";
  }
  if (auto changed = difference(step.record->fingerprint, fingerprint)) return changed;
  if (auto missing = what_is_missing(step, *survey_)) return missing;
  if (!step.forced.empty() && step.is_selected) return step.forced;
  return std::nullopt;
}

void Runner::perform(Step& step, Fingerprint fingerprint) {
  require_inputs(step);
  bind_inputs(step);
  Context context = context_for(step);
  step.stage->perform(step.work, context);
  step.report.status = Status::ran;
  step.record = {.version = step.info().version,
                 .is_carried = step.work == Stage::Work::carry,
                 .fingerprint = std::move(fingerprint),
                 .remarks = std::move(context.remarks)};
  const std::vector<OutPort> ports = step.stage->outputs();
  const auto digests =
      parallel_map(ports.size(), [&](std::size_t p) { return digest_of(ports[p].encode(ports[p].value)); }, 1);
  for (std::size_t p = 0; p < ports.size(); ++p) {
    step.record->outputs[ports[p].name] = digests[p];
    values_.offer(ports[p].name, digests[p], ports[p].value);
  }
}

void Runner::require_inputs(const Step& step) const {
  for (const InPort& port : step.stage->inputs()) {
    if (!port.required || port.source != InPort::Source::value || port.name == key::dice.name || values_.has(port.name))
      continue;
    const std::string needed = section_that_makes(*job_->stages, port.name);
    throw Error(
        job_->context(step.info().section).where(""),
        fmt::format("{} needs the {} stage. Add the section \"{}: {{}}\".", step.info().section, needed, needed));
  }
}

void Runner::bind_inputs(Step& step) {
  static const HexPins no_hex_pins;
  static const RowPins no_row_pins;
  for (const InPort& port : step.stage->inputs()) {
    const void* value = values_.get(name_of(port.source, port.name), port);
    if (port.name == key::dice.name) value = &dice_.emplace_back(Dice(seed_).with(step.info().name));
    // A column or layer that no stage declares has no pins.
    if (value == nullptr && port.source == InPort::Source::hex_pins) value = &no_hex_pins;
    if (value == nullptr && port.source == InPort::Source::row_pins) value = &no_row_pins;
    port.bind(value);
  }
}

Context Runner::context_for(const Step& step) const {
  Context context = job_->context(step.info().section);
  context.standing = [this](const std::string& column) {
    const Grid& written = survey_->written.grid;
    std::vector<Cell> standing = standing_cells(*store_, survey_->hexes, column);
    std::vector<Cell> cells(standing.empty() ? 0 : grid_->size());
    for (HexIndex row = 0; row < standing.size(); ++row) {
      const HexIndex h = same_hex(written, row, *grid_);
      const bool is_released = !survey_->released.empty() && survey_->released.contains(written.key(row)) &&
                               !pinned_.hexes.at(column).contains(h);
      if (h != kNoHex && !is_released) cells[h] = std::move(standing[row]);
    }
    return cells;
  };
  return context;
}

void Runner::pin_to_new_grid() {
  static const Givens none;
  const Grid& grid = *values_.get(key::grid);
  givens_ = values_.has(key::givens.name) ? values_.get(key::givens) : &none;
  if (grid_digest() != survey_->written.inputs) {
    refuse_lost_work(*survey_, grid);
    follow_renumbering(*survey_, grid);
    // Results for another grid are of no use, so --only cannot leave them standing.
    for (Step& step : steps_) step.is_selected = true;
  }
  grid_ = &grid;
  pinned_ = pin_to_grid(*survey_, grid, *givens_);
  for (const auto& [column, pins] : pinned_.hexes) values_.offer(name_of(InPort::Source::hex_pins, column), pins);
  for (const auto& [layer, pins] : pinned_.layers) values_.offer(name_of(InPort::Source::row_pins, layer), pins);
  values_.offer(key::rerolls.name, pinned_.rerolls);
}

}  // namespace hexstock::engine
