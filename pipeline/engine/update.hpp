#pragma once

#include "engine/request.hpp"
#include "engine/store.hpp"

namespace hexstock::engine {

/// Brings the world in `store` up to date. The caller commits when the report says that it wrote.
Report update(const Job& job, const Request& request, Store& store);

}  // namespace hexstock::engine
