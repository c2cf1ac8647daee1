#include "cli/console.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include <algorithm>
#include <set>

#include "core/names.hpp"

namespace hexstock::cli {
namespace {

constexpr const char* kClearLine = "\r\033[K";

}  // namespace

void print_error(const Error& error) {
  constexpr std::size_t kMostShown = 200;
  // Stages that share a file each report its faults.
  std::set<std::string_view> seen;
  for (const std::string& message : error.messages()) {
    if (seen.insert(message).second && seen.size() <= kMostShown) fmt::print(stderr, "error: {}\n", message);
  }
  if (seen.size() > kMostShown) fmt::print(stderr, "and {}\n", counted(std::ssize(seen) - kMostShown, "more error"));
}

void print_warnings(const std::vector<std::string>& warnings) {
  for (const std::string& warning : warnings) fmt::print(stderr, "warning: {}\n", warning);
}

ProgressBar::ProgressBar(bool is_wanted) : is_shown_(is_wanted && isatty(STDERR_FILENO) != 0) {}

ProgressBar::~ProgressBar() {
  if (!line_.empty()) std::fputs(kClearLine, stderr);
}

void ProgressBar::show(const std::string& step, double done) {
  constexpr int kWidth = 30;
  const auto filled = static_cast<std::size_t>(std::clamp(done, 0.0, 1.0) * kWidth);
  std::string line = fmt::format("[{:<{}}] {}", std::string(filled, '#'), kWidth, step);
  if (!is_shown_ || line == line_) return;
  line_ = std::move(line);
  fmt::print(stderr, "{}{}", kClearLine, line_);
}

}  // namespace hexstock::cli
