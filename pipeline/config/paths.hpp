#pragma once

#include <string>

#include "core/file.hpp"

namespace hexstock::config {

inline constexpr const char* kBackslashRemedy =
    "In double quotes a backslash is special. Write a Windows path without quotes, or with / for \\.";

/// Where a path written in `config` leads, whichever way its slashes lean.
std::string resolve_path(std::string written, const File& config);

/// Sets the path and part of a file that `config` names. Returns the remedy when it is not there, else nothing.
std::string locate(File& file, const File& config);

}  // namespace hexstock::config
