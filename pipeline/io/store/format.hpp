#pragma once

#include "io/store/database.hpp"

namespace hexstock::io {

/// Of Hexstock's own tables and of what they hold. See docs/file-format.md.
inline constexpr int kFormatVersion = 1;

/// Makes an empty database a GeoPackage with Hexstock's tables.
void create_format(const Database& database);

/// Throws Error unless Hexstock wrote the file, in a format that this release knows, and its tables are all there.
void require_format(const Database& database);

}  // namespace hexstock::io
