#pragma once

#include <mutex>
#include <set>
#include <vector>

#include "core/commons.hpp"
#include "engine/pins.hpp"
#include "engine/shared_clock.hpp"
#include "engine/tasks.hpp"
#include "engine/values.hpp"

namespace hexstock::engine {

/// Runs the stages that are out of date, side by side where they can, and holds what they made.
class Runner {
 public:
  Runner(const Job& job, const Request& request, Scan& scan, std::int64_t seed);

  /// Goes on after a fault as far as it can, then throws them all as one Error.
  /// With `publishes`, spare threads make the publications of the stages that are done.
  void run(bool publishes);
  /// Like `run`, but on the grid of the file, whatever the config's has become.
  void run_on_written_grid();
  /// Runs the wanted stages once more as the last run did, on its stored results and its work, and passes on what they
  /// publish. It passes over any that can no longer run.
  void replay(const std::function<bool(const Task&)>& is_wanted, const std::function<void(const Publication&)>& visit);

  [[nodiscard]] const std::vector<Task>& tasks() const { return tasks_; }
  [[nodiscard]] std::vector<Task>& tasks() { return tasks_; }
  [[nodiscard]] const Cache& stored_cache() const { return cache_; }
  [[nodiscard]] const Grid& grid() const { return *grid_; }
  [[nodiscard]] const AdoptedLayer& adopted() const { return *adopted_; }
  /// Changes when the grid or its adopted cells do.
  [[nodiscard]] Digest grid_digest() const;
  [[nodiscard]] const Pins& pins() const { return pins_; }

 private:
  void attend(Task& task);
  void take(Task& task);
  void load_ahead();
  [[nodiscard]] bool is_blocked(const Task& task) const;
  void look_for_faults(Task& task);
  [[nodiscard]] std::optional<std::string> reason_to_run(const Task& task, const Fingerprint& fingerprint) const;
  void perform(Task& task, Fingerprint fingerprint);
  void offer_stored_results(const Task& task, const StageRecord& record);
  void require_inputs(const Task& task) const;
  void bind_inputs(Task& task);
  const void* input_for(Task& task, const InPort& port);
  [[nodiscard]] std::vector<Cell> stored_cells(const std::string& column) const;
  Digest digest_of_all_inputs();
  void take_grid();
  void offer_pins(const Work& work);

  const Job* job_;
  const Request* request_;
  Scan* scan_;
  std::int64_t seed_;
  Cache cache_;
  std::vector<Task> tasks_;
  Values values_;
  Commons commons_;
  std::vector<std::string> deleted_hexes_;
  const Grid* grid_ = nullptr;
  const AdoptedLayer* adopted_ = nullptr;
  AdoptedLayer adopted_for_written_grid_;
  Pins pins_;
  Digest pins_digest_ = 0;
  bool keeps_written_grid_ = false;

  std::mutex store_mutex_;
  std::mutex mutex_;  ///< Guards the job's functions, the tasks' `settings`, and what follows.
  SharedClock clock_;
  std::size_t started_ = 0;
  std::set<std::string> changed_;  ///< The values that differ from the stored ones.
  std::vector<bool> is_done_;      ///< For each task.
};

}  // namespace hexstock::engine
