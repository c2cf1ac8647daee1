#pragma once

#include "engine/cache.hpp"
#include "engine/request.hpp"
#include "engine/store.hpp"

namespace hexstock::engine {

/// Brings the world in `store` up to date. The caller commits when the report says that it wrote.
Report update(const Job& job, const Request& request, Store& store);

/// Runs every stage in memory, with the stored seed and the user's work.
EncodedValues remake_values(const Job& job, const Store& store);

}  // namespace hexstock::engine
