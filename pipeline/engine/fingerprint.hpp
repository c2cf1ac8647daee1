#pragma once

#include "engine/plan.hpp"
#include "engine/values.hpp"

namespace hexstock::engine {

/// Covers the step's parsed settings, the content of its files and inputs, and the pins on what it writes.
Fingerprint fingerprint_of(const Step& step, const Job& job, const Values& values, std::int64_t seed);

}  // namespace hexstock::engine
