#include "core/digest.hpp"

#include <xxhash.h>

namespace hexstock {

Digest digest_of(std::string_view bytes) { return XXH3_64bits(bytes.data(), bytes.size()); }

}  // namespace hexstock
