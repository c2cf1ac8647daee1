#pragma once

#include <string>
#include <vector>

#include "core/error.hpp"

namespace hexstock::cli {

// What goes to standard error.

void print_error(const Error& error);
void print_warnings(const std::vector<std::string>& warnings);

/// One line that shows how far a run is, on a terminal only, and is gone when the run ends.
class ProgressBar {
 public:
  explicit ProgressBar(bool is_wanted);
  ProgressBar(const ProgressBar&) = delete;
  ProgressBar& operator=(const ProgressBar&) = delete;
  ~ProgressBar();

  void show(const std::string& step, double done);

 private:
  bool is_shown_;
  std::string line_;
};

}  // namespace hexstock::cli
