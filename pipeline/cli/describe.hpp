#pragma once

#include <string>

namespace hexstock::cli {

/// The JSON Schema of the config.
std::string config_schema();

}  // namespace hexstock::cli
