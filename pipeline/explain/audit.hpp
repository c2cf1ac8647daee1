#pragma once

#include <string>

#include "core/stored_world.hpp"
#include "stocking/catalogue.hpp"
#include "text/prompts.hpp"

namespace hexstock::explain {

/// The tables as they are now, which may be newer than the world.
struct AuditedTables {
  stocking::Catalogue hexfill;
  stocking::Catalogue bestiary;
  Prompts prompts;
  Prompts built_in;  ///< Without the user's files.
};

/// Where the tables are thin, measured against the world as it stands.
std::string audit(const StoredWorld& world, stocking::Land land, const AuditedTables& tables, bool lists_all);

}  // namespace hexstock::explain
