#pragma once

#include <cstdint>

namespace hexstock::publish {

enum class Audience : std::uint8_t { referee, players };

}  // namespace hexstock::publish
