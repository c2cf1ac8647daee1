#pragma once

#include <string_view>

namespace hexstock::engine {

/// Of the code that this program was built from. Unlike a version number, nobody can forget to change it.
std::string_view source_digest();

}  // namespace hexstock::engine
