#pragma once

#include "publish/bundles/disk.hpp"
#include "publish/key/references.hpp"

namespace hexstock::publish {

/// The page and scripts of data/atlas, with the map and the key as scripts too: a page on disk may load nothing else.
Bundle atlas(const WorldKey& key);

/// `world.js`: all that it takes to paint the map.
std::string atlas_world(const WorldKey& key);
/// `key/N.js`, which is loaded when it is first read. Each hex has a line of its own.
std::string atlas_chapter(const WorldKey& key, const References& references, std::size_t index);

}  // namespace hexstock::publish
