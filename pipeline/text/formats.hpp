#pragma once

#include <string_view>
#include <vector>

#include "text/compiler.hpp"

/// Each format has a reader, which finds a file's tables and lines, and a compiler for one line, which throws Error.
namespace hexstock::text {

std::vector<PromptTable> read_hexstock(const PromptFile& file, Faults& faults);
Node compile_hexstock(std::string_view source, Compiler& compiler);

std::vector<PromptTable> read_tracery(const PromptFile& file, Faults& faults);
Node compile_tracery(std::string_view source, Compiler& compiler);

std::vector<PromptTable> read_hex_describe(const PromptFile& file, Faults& faults);
Node compile_hex_describe(std::string_view source, Compiler& compiler);

}  // namespace hexstock::text
