#pragma once

#include <functional>
#include <string>

namespace hexstock::cli {

/// Calls `run` now, and again each time that the config or a file that it names is saved, until Ctrl-C.
/// A run that fails is reported, and the watch goes on.
void watch(const std::string& config_path, const std::function<void()>& run);

}  // namespace hexstock::cli
