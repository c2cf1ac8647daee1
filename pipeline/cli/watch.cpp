#include "cli/watch.hpp"

#include <fmt/core.h>

#include <filesystem>
#include <map>
#include <thread>

#include "cli/console.hpp"
#include "cli/project.hpp"
#include "core/parallel.hpp"

namespace hexstock::cli {
namespace {

using Stamps = std::map<std::string, std::pair<std::filesystem::file_time_type, std::uintmax_t>>;

// Times only say when to look. What runs is still decided by content.
Stamps stamps_of(const std::vector<std::string>& paths) {
  Stamps stamps;
  for (const std::string& path : paths) {
    Faults unreadable;
    unreadable.attempt([&] {
      for (const File& file : io::DiskFiles().list({.name = path, .path = path})) {
        std::error_code missing;
        stamps[file.path] = {std::filesystem::last_write_time(file.path, missing),
                             std::filesystem::file_size(file.path, missing)};
      }
    });
  }
  return stamps;
}

/// Returns once the files have changed and then lain still for a moment, since a save takes several writes.
void wait_for_save(const std::vector<std::string>& paths, const Stamps& at_last_run) {
  for (Stamps before = at_last_run;;) {
    std::this_thread::sleep_for(std::chrono::milliseconds(100));
    throw_if_stopped();
    Stamps now = stamps_of(paths);
    if (now != at_last_run && now == before) return;
    before = std::move(now);
  }
}

}  // namespace

void watch(const std::string& config_path, const std::function<void()>& run) {
  std::vector<std::string> paths = {config_path};
  try {
    for (;;) {
      Faults left_to_the_run;
      left_to_the_run.attempt([&] { paths = Project(config_path).input_paths(); });
      const Stamps stamps = stamps_of(paths);
      try {
        run();
      } catch (const Error& error) {
        print_error(error);
      }
      fmt::print(stderr, "Watching {}. Ctrl-C stops.\n", counted(std::ssize(stamps), "file"));
      wait_for_save(paths, stamps);
    }
  } catch (const Stopped&) {
    fmt::print(stderr, "Stopped.\n");
  }
}

}  // namespace hexstock::cli
