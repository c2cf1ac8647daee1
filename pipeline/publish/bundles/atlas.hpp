#pragma once

#include "publish/bundles/disk.hpp"
#include "publish/key/key.hpp"

namespace hexstock::publish {

/// The page and scripts of data/atlas, with the map and the key as scripts too: a page on disk may load nothing else.
Bundle atlas(const WorldKey& key);

/// `world.js`: all that it takes to paint the map.
std::string atlas_world(const WorldKey& key);
}  // namespace hexstock::publish
