#pragma once

#include <string>
#include <vector>

#include "engine/cache.hpp"
#include "engine/request.hpp"

namespace hexstock::engine {

/// A stage that is on, and what becomes of it in this run.
struct Step {
  Stage* stage = nullptr;
  Stage::Work work = Stage::Work::run;
  bool is_selected = true;               ///< Not left out by --only.
  bool is_needed = true;                 ///< Selected, or before a step that is.
  std::string forced;                    ///< Why it runs even when it is current.
  std::vector<std::string> hex_columns;  ///< Those that no later step writes.

  StageReport report;
  std::optional<StageRecord> record;  ///< Nothing when it has never run.

  [[nodiscard]] const StageInfo& info() const { return stage->info(); }
  [[nodiscard]] bool ran() const { return report.status == StageReport::Status::ran; }
  [[nodiscard]] bool writes_layers() const { return work == Stage::Work::run; }
};

/// The stages that the config turns on, in order. Throws Error when --only or --from names another.
/// A stage after the last that --only names stays off until its first run.
std::vector<Step> plan_steps(const Job& job, const Request& request, const Cache& cache, bool is_new_world);

/// One report for each section of the config, however many stages share it.
void report_steps(const Job& job, const std::vector<Step>& steps, Report& report);

}  // namespace hexstock::engine
