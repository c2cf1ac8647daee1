#include <fmt/core.h>

#include <algorithm>

#include "engine/hex_identity.hpp"
#include "engine/record.hpp"
#include "engine/runner.hpp"

namespace hexstock::engine {
namespace {

std::string section_that_makes(const Stages& stages, const std::string& value) {
  for (const auto& stage : stages) {
    const std::vector<OutPort> ports = stage->outputs();
    if (std::ranges::find(ports, value, &OutPort::name) != ports.end()) return stage->info().section;
  }
  throw std::logic_error("no stage makes " + value);
}

/// For a column or layer that no stage declares.
const void* no_pins(InPort::Source source) {
  static const HexPins cells;
  static const RowPins rows;
  static const LockedAreas areas;
  static const OwnCells own;
  if (source == InPort::Source::row_pins) return &rows;
  if (source == InPort::Source::locks) return &areas;
  return source == InPort::Source::own_cells ? static_cast<const void*>(&own) : &cells;
}

}  // namespace

void Runner::offer_pins(const Work& work) {
  using enum InPort::Source;
  pins_ = pins_of(work, *scan_, *grid_, *adopted_);
  const auto offer = [&](const std::string& name, const auto& pins) {
    values_.offer(name, pins);
    if constexpr (requires { pins.empty(); }) {
      if (pins.empty()) return;
    }
    pins_digest_ = combine(combine(pins_digest_, digest_of(name)), values_.digest(name));
  };
  for (const auto& [column, pins] : pins_.hexes) {
    offer(name_of(hex_pins, column), pins);
    if (pins_.typed.empty()) {
      values_.offer(name_of(typed_pins, column), values_.digest(name_of(hex_pins, column)), &pins);
    } else {
      values_.offer(name_of(typed_pins, column), pins_.typed[column]);
    }
  }
  for (const auto& [layer, pins] : pins_.layers) offer(name_of(row_pins, layer), pins);
  for (const auto& [layer, names] : pins_.locks) offer(name_of(locks, layer), names);
  for (const auto& [layer, cells] : pins_.own) offer(name_of(own_cells, layer), cells);
  offer(key::rerolls.name, pins_.rerolls);
  offer(key::locked_hexes.name, pins_.locked_hexes);

  Digest all_locks = digest_of(encode(pins_.locks));
  for (const auto& [key, row] : work.of(kHexesLayer).rows) {
    if (row.is_locked) all_locks = combine(all_locks, digest_of(key));
  }
  values_.offer(kAllLocks, all_locks, &pins_);
}

void Runner::require_inputs(const Task& task) const {
  for (const InPort& port : task.stage->inputs()) {
    if (!port.required || port.source != InPort::Source::value || port.name == key::dice.name || values_.has(port.name))
      continue;
    const std::string needed = section_that_makes(*job_->stages, port.name);
    throw Error(
        job_->context(task.info().section).where(""),
        fmt::format("{} needs the {} stage. Add the section \"{}: {{}}\".", task.info().section, needed, needed));
  }
}

void Runner::bind_inputs(Task& task) {
  for (const InPort& port : task.stage->inputs()) port.bind(input_for(task, port));
}

/// A task that reads a changed value is sure to run, and its other inputs can be loaded while it waits its turn.
void Runner::load_ahead() {
  std::unique_lock lock(mutex_);
  std::vector<InPort> wanted;
  std::set<std::string> still_to_come;
  for (std::size_t t = 0; t < tasks_.size() && !changed_.empty(); ++t) {
    if (is_done_[t]) continue;
    std::vector<InPort> ports = tasks_[t].stage->inputs();
    std::erase_if(ports, [&](const InPort& port) {
      return port.source != InPort::Source::value || still_to_come.contains(port.name);
    });
    const auto is_changed = [&](const InPort& port) { return changed_.contains(port.name); };
    if (tasks_[t].is_selected && std::ranges::any_of(ports, is_changed))
      std::ranges::move(ports, std::back_inserter(wanted));
    for (const OutPort& port : tasks_[t].stage->outputs()) still_to_come.insert(port.name);
  }
  lock.unlock();
  for (const InPort& port : wanted) values_.get(port.name, port);
}

const void* Runner::input_for(Task& task, const InPort& port) {
  if (port.source == InPort::Source::stored) {
    const StoredCells read = [this, &task, column = port.name] {
      const std::scoped_lock lock(store_mutex_);
      task.has_read_stored = true;
      return stored_cells(column);
    };
    return task.held.emplace_back(std::make_shared<const StoredCells>(read)).get();
  }
  if (port.source == InPort::Source::memory) {
    std::unique_lock lock(store_mutex_);
    const auto bytes = scan_->store->get(memory_record(port.name));
    lock.unlock();
    try {
      return bytes ? task.held.emplace_back(port.decode(*bytes)).get() : nullptr;
    } catch (const std::logic_error&) {
      refuse_damaged(memory_record(port.name));
    }
  }
  if (port.name == key::dice.name) {
    return task.held.emplace_back(std::make_shared<const Dice>(Dice(seed_).with(task.info().name))).get();
  }
  const void* value = values_.get(name_of(port.source, port.name), port);
  return value != nullptr || port.source == InPort::Source::value ? value : no_pins(port.source);
}

std::vector<Cell> Runner::stored_cells(const std::string& column) const {
  const LayerScan& hexes = scan_->hexes();
  std::vector<Cell> stored = scan_->column(hexes, column);
  if (stored.empty()) return stored;
  // A text says nothing of the entry that was just typed for it.
  const std::vector<std::string>& sources = hexes.layer.columns[position_of(hexes.layer, column).value()].pins_too;
  for (const auto& [key, row] : hexes.rows) {
    const bool is_outdated = std::ranges::find_first_of(sources, row.pending) != sources.end();
    if (is_outdated && row.stored != kNoRow && !row.edits.contains(column)) stored[row.stored] = {};
  }
  const Grid& written = scan_->written.grid;
  std::vector<Cell> cells(grid_->size());
  for (HexIndex row = 0; row < stored.size(); ++row) {
    const HexIndex h = same_hex(written, row, *grid_);
    const bool is_emptied =
        !scan_->emptied.empty() && scan_->emptied.contains(written.key(row)) && !pins_.hexes.at(column).contains(h);
    if (h != kNoHex && !is_emptied) cells[h] = std::move(stored[row]);
  }
  return cells;
}

}  // namespace hexstock::engine
