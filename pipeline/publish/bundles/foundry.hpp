#pragma once

#include "publish/bundles/disk.hpp"
#include "publish/key/key.hpp"

namespace hexstock::publish {

/// A Foundry VTT RollTable for each region's encounters, and one for its rumours.
Bundle foundry_tables(const WorldKey& key);

}  // namespace hexstock::publish
