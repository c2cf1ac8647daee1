#pragma once

#include "engine/runner.hpp"
#include "engine/writing.hpp"

namespace hexstock::engine {

/// Writes what the tasks that ran have made, and this run's changes to the user's work.
void write_world(const Writing& writing, std::vector<Task>& tasks);

/// Writes only those changes.
void write_work_alone(const Writing& writing);

/// Saves the cache, and what the stages remember.
void save_results(const Runner& runner, Store& store);

/// Saves the user's work as the writers have left it.
void save_work(const Writing& writing);

}  // namespace hexstock::engine
