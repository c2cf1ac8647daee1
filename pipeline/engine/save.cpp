#include "engine/save.hpp"

#include "core/costly_cells.hpp"
#include "engine/fingerprint.hpp"
#include "engine/fit_rows.hpp"
#include "engine/read_work.hpp"

namespace hexstock::engine {
namespace {

void write_repairs(const Writing& writing) {
  for (const LayerScan& layer : writing.scan->layers) {
    if (layer.repairs.empty() || writing.request->dry_run) continue;
    const auto writer = writing.store->write(without(layer.layer, layer.missing), nullptr);
    writer->write(layer.repairs);
    writer->finish();
  }
}

/// The source as the writer takes it: never empty, and with bases that cover all that their cells depend on.
std::function<Cell(HexIndex)> completed(const Task& task, std::function<Cell(HexIndex)> source) {
  if (!source) return [](HexIndex) { return Cell{}; };
  if (auto* cells = source.target<CostlyCells>()) {
    cells->basis = [part = std::move(cells->basis), rest = digest_but_for(task, cells->covers)](
                       HexIndex h, CostlyCells::Level level) {
      const Digest basis = part(h, level);
      return basis == CostlyCells::kNoBasis ? basis : combine(rest, basis);
    };
  }
  return source;
}

/// One thread writes the layers in order, while the others fit the rows of those to come.
void write_layers(const Writing& writing, std::map<std::string, std::vector<Row>> rows,
                  std::map<std::string, std::vector<Column>>& more_columns, const std::set<std::string>& stale) {
  const std::span layers = std::span(writing.scan->layers).subspan(1);
  std::vector<std::vector<std::size_t>> more;
  for (LayerScan& layer : layers) more.push_back(add_columns(more_columns[layer.layer.name], layer));
  // A layer's job of fitting comes just before its job of writing.
  JobGraph jobs;
  for (std::size_t l = 0; l < layers.size(); ++l) {
    jobs.emplace_back();
    jobs.push_back({2 * l});
    if (l > 0) jobs.back().push_back((2 * l) - 1);
  }
  parallel_graph(jobs, [&](std::size_t job) {
    LayerScan& layer = layers[job / 2];
    const auto given = rows.find(layer.layer.name);
    if (job % 2 == 0) {
      if (given != rows.end()) fit_rows(layer, more[job / 2], given->second);
    } else if (given != rows.end()) {
      write_layer(writing, layer, std::move(given->second));
    } else if (stale.contains(layer.layer.name)) {
      touch_up_layer(writing, layer);
    } else {
      retire_layer(writing, layer);
    }
  });
}

void save_outputs(const Task& task, const Cache& stored, Cache& cache, Store& store) {
  const std::string& name = task.info().name;
  const auto before = stored.stages.find(name);
  for (const OutPort& port : task.stage->outputs()) {
    if (port.is_memory) {
      if (task.ran()) store.put(memory_record(port.name), port.encode(port.value));
      continue;
    }
    cache.makers[port.name] = name;
    const bool is_stored = before != stored.stages.end() && before->second.outputs.contains(port.name) &&
                           before->second.outputs.at(port.name) == task.record->outputs.at(port.name);
    if (task.ran() && (!is_stored || !task.forced.empty())) save_value(store, name, port.name, port.encode(port.value));
  }
}

}  // namespace

void write_world(const Writing& writing, std::vector<Task>& tasks) {
  write_repairs(writing);
  ColumnSources sources;
  std::map<std::string, std::vector<Row>> rows;
  std::map<std::string, std::vector<Column>> more_columns;
  std::set<std::string> stale_columns;
  std::set<std::string> stale_layers;
  for (Task& task : tasks) {
    if (task.ran() && !task.publication) task.publication = task.stage->publish();
    Publication publication = std::move(task.publication).value_or(Publication{});
    for (const std::string& column : task.hex_columns) {
      if (!task.ran()) stale_columns.insert(column);
      if (task.ran()) sources[column] = completed(task, std::move(publication.hexes[column]));
    }
    if (!task.writes_layers()) continue;
    rows.merge(publication.layers);
    more_columns.merge(publication.more_columns);
    for (const Layer& layer : task.info().layers) {
      if (!task.ran()) stale_layers.insert(layer.name);
    }
  }
  write_hexes(writing, std::move(sources), stale_columns);
  write_layers(writing, std::move(rows), more_columns, stale_layers);
  if (!writing.request->dry_run) read_hexes_back(writing);
}

void write_work_alone(const Writing& writing) {
  write_repairs(writing);
  const LayerScan& hexes = writing.scan->hexes();
  std::set<std::string> stale;
  for (const Column& column : hexes.layer.columns) stale.insert(column.name);
  // A lock or a mark needs its column, even where the file lacks that.
  ColumnSources sources;
  for (const Column& column : hexes.layer.columns) {
    if (column.source != Column::Source::user) continue;
    stale.erase(column.name);
    if (hexes.missing.contains(column.name) && hexes.is_in_file)
      sources[column.name] = [&column](HexIndex) { return blank_in(column); };
  }
  write_hexes(writing, std::move(sources), stale);
  for (LayerScan& layer : writing.scan->layers) {
    if (!layer.is_hexes()) touch_up_layer(writing, layer);
  }
  read_hexes_back(writing);
}

void save_results(const Runner& runner, Store& store) {
  const Cache& stored = runner.stored_cache();
  Cache cache;
  for (const Task& task : runner.tasks()) {
    if (!task.record) continue;
    cache.stages[task.info().name] = *task.record;
    save_outputs(task, stored, cache, store);
  }
  for (const auto& [name, record] : stored.stages) {
    if (!cache.stages.contains(name)) erase_values(store, name);
  }
  save_cache(store, cache);
}

void save_work(const Writing& writing) {
  if (writing.is_complete) {
    for (LayerScan& layer : writing.scan->layers) {
      layer.reopened.clear();
      for (auto& [key, row] : layer.rows) row.pending.clear();
    }
  }
  const Work work = writing.scan->work();
  writing.store->put(kWorkRecord, encode(work));
  if (const PinTable table = pin_table_of(work, *writing.scan); table != writing.store->pins()) {
    writing.store->set_pins(table);
  }
}

}  // namespace hexstock::engine
