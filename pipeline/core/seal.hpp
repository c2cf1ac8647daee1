#pragma once

#include <string>
#include <string_view>

namespace hexstock {

/// The XML with a closing comment that holds its digest, so that it shows later whether anyone has changed it.
std::string sealed(std::string_view xml);

bool has_unbroken_seal(std::string_view xml);

}  // namespace hexstock
