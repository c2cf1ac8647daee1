#pragma once

#include <string>
#include <vector>

namespace hexstock::io {

/// What a VRT draws on, directly or through other VRTs, whether or not it exists. Empty for any other file.
std::vector<std::string> sources_of_vrt(const std::string& path);

/// In lower case, with its dot.
std::string extension_of_map(const std::string& path);

}  // namespace hexstock::io
