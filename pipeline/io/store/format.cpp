#include "io/store/format.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "core/error.hpp"
#include "core/numbers.hpp"
#include "io/store/catalogue.hpp"

namespace hexstock::io {
namespace {

// They are left out of gpkg_contents, which keeps them out of QGIS's list of layers.
constexpr const char* kOwnTables = R"sql(
CREATE TABLE hexstock_meta (key TEXT PRIMARY KEY NOT NULL, value TEXT NOT NULL);
CREATE TABLE hexstock_state (name TEXT PRIMARY KEY NOT NULL, value BLOB);
CREATE TABLE hexstock_pins (layer TEXT NOT NULL, row_key TEXT NOT NULL, owner TEXT NOT NULL, column_name TEXT NOT NULL);
CREATE TABLE hexstock_rerolls (hex TEXT NOT NULL, times INTEGER NOT NULL);
)sql";

constexpr std::array kNeededTables = {"hexstock_meta",    "hexstock_state", "hexstock_pins",
                                      "hexstock_rerolls", "gpkg_contents",  "gpkg_geometry_columns"};

}  // namespace

void create_format(const Database& database) {
  create_catalogue(database);
  database.script(kOwnTables);
  database.run("INSERT INTO hexstock_meta VALUES ('format_version', ?)", std::int64_t{kFormatVersion});
}

void require_format(const Database& database) {
  const auto version =
      database.has_table("hexstock_meta")
          ? parse_integer(database.first("SELECT value FROM hexstock_meta WHERE key = 'format_version'").value_or(""))
          : std::nullopt;
  if (version > kFormatVersion) {
    throw Error({.file = database.name()},
                fmt::format("a newer Hexstock wrote it, in format {}, and this one knows formats up to {}. It was left "
                            "alone. Upgrade Hexstock.",
                            *version, kFormatVersion));
  }
  if (version && std::ranges::all_of(kNeededTables, [&](const char* table) { return database.has_table(table); }))
    return;
  throw Error({.file = database.name()},
              "Hexstock did not write this file, or it has lost Hexstock's tables, as after terra's overwrite=TRUE. It "
              "was left alone. To build on its hexes, name it in grid.from and choose another output.");
}

}  // namespace hexstock::io
