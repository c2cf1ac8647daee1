#pragma once

#include <nlohmann/json.hpp>

namespace hexstock::publish {

using Json = nlohmann::ordered_json;

}  // namespace hexstock::publish
