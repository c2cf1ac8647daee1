#pragma once

#include <string>
#include <vector>

#include "engine/cache.hpp"
#include "engine/request.hpp"

namespace hexstock::engine {

/// A stage that is on, and what becomes of it in this run.
struct Task {
  Stage* stage = nullptr;
  Stage::Mode mode = Stage::Mode::run;
  bool is_selected = true;               ///< Not left out by --only.
  bool is_needed = true;                 ///< Selected, or before a task that is.
  std::string forced;                    ///< Why it runs even when it is current.
  std::vector<std::string> hex_columns;  ///< Those that no later task writes.

  StageReport report;
  std::optional<Fingerprint> settings;  ///< Its own part of the fingerprint, once that is known.
  std::optional<StageRecord> record;    ///< Nothing when it has never run.
  Faults faults;
  std::vector<std::shared_ptr<const void>> held;  ///< Inputs that no stage made.
  bool has_read_stored = false;
  std::optional<Publication> publication;  ///< If it was made ahead of the writing.

  [[nodiscard]] const StageInfo& info() const { return stage->info(); }
  [[nodiscard]] bool ran() const { return report.status == StageReport::Status::ran; }
  [[nodiscard]] bool writes_layers() const { return mode == Stage::Mode::run; }
};

/// The stages that the config turns on, in order. Throws Error when --only or --from names another.
/// A stage after the last that --only names stays off until its first run.
std::vector<Task> plan_tasks(const Job& job, const Request& request, const Cache& cache, bool is_new_world);

/// Whether every stage that is on has taken up the user's work, none being left out by --only.
bool is_complete(const Report& report);

/// One report for each section of the config, however many stages share it.
void report_tasks(const Job& job, const std::vector<Task>& tasks, Report& report);

}  // namespace hexstock::engine
