#pragma once

#include <deque>
#include <vector>

#include "engine/pinned.hpp"
#include "engine/plan.hpp"
#include "engine/values.hpp"

namespace hexstock::engine {

/// Runs the stages that are out of date, in order, and holds what they made.
class Runner {
 public:
  Runner(const Job& job, const Request& request, const Store& store, Survey& survey, std::int64_t seed);

  /// Goes on after a fault as far as it can, then throws them all as one Error.
  void run();

  [[nodiscard]] const std::vector<Step>& steps() const { return steps_; }
  [[nodiscard]] const Cache& stored_cache() const { return cache_; }
  [[nodiscard]] const Grid& grid() const { return *grid_; }
  [[nodiscard]] const Givens& givens() const { return *givens_; }
  /// Changes when the grid or the givens do.
  [[nodiscard]] Digest grid_digest() const;
  [[nodiscard]] const Pinned& pinned() const { return pinned_; }

 private:
  void take(Step& step);
  [[nodiscard]] bool is_blocked(const Step& step) const;
  void look_for_faults(Step& step);
  [[nodiscard]] std::optional<std::string> reason_to_run(const Step& step, const Fingerprint& fingerprint) const;
  void perform(Step& step, Fingerprint fingerprint);
  void bind_inputs(Step& step);
  void require_inputs(const Step& step) const;
  [[nodiscard]] Context context_for(const Step& step) const;
  void pin_to_new_grid();

  const Job* job_;
  const Request* request_;
  const Store* store_;
  Survey* survey_;
  std::int64_t seed_;
  Cache cache_;
  std::vector<Step> steps_;
  Values values_;
  Faults faults_;
  std::deque<Dice> dice_;
  std::vector<std::string> deleted_hexes_;
  const Grid* grid_ = nullptr;
  const Givens* givens_ = nullptr;
  Pinned pinned_;
};

}  // namespace hexstock::engine
