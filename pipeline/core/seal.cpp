#include "core/seal.hpp"

#include <fmt/core.h>

#include "core/digest.hpp"

namespace hexstock {
namespace {

constexpr std::string_view kSealStart = "<!-- Hexstock keeps this up to date until you change it. ";

}  // namespace

std::string sealed(std::string_view xml) { return fmt::format("{}{}{:016x} -->\n", xml, kSealStart, digest_of(xml)); }

bool has_unbroken_seal(std::string_view xml) { return sealed(xml.substr(0, xml.rfind(kSealStart))) == xml; }

}  // namespace hexstock
