#include "stages/biomes/repaint.hpp"

#include <fmt/core.h>

namespace hexstock::stages::biomes {
namespace {

std::string pinned_text(const HexPins& pins, HexIndex h) {
  const auto found = pins.find(h);
  return found == pins.end() ? "" : std::string(trim(to_text(found->second)));
}

/// The pins that go beyond the legend.
struct Surprises {
  std::int64_t count = 0;
  std::string first;

  void note(const Grid& grid, HexIndex h, std::string_view text, const Legend& legend) {
    if (count++ > 0) return;
    first = fmt::format("{} in hex {}. {}", in_quotes(text), grid.label(h), suggest(text, legend.names()));
  }
};

}  // namespace

std::map<HexIndex, Code> pinned_codes(const Inputs& in, Legend& legend, Context& context) {
  const Legend listed = legend;
  std::map<HexIndex, Code> codes;
  for (const HexPins* pins : {in.code_pins.get(), in.name_pins.get()}) {
    for (const auto& [h, cell] : *pins) codes.emplace(h, zonal::kNoCode);
  }
  Surprises unlisted;
  std::multimap<std::string, HexIndex> new_names;
  for (auto& [h, code] : codes) {
    const std::string number = pinned_text(*in.code_pins, h);
    const std::string name = pinned_text(*in.name_pins, h);
    const std::string& text = number.empty() ? name : number;
    if (text.empty()) continue;
    const auto whole = number.empty() ? std::nullopt : to_integer(in.code_pins->at(h));
    const std::optional<Code> meant = whole ? whole : listed.code_meant(text);
    if (!meant || listed.find(*meant) == nullptr) unlisted.note(*in.grid, h, name.empty() ? text : name, listed);
    code = meant.value_or(zonal::kNoCode);
    if (!meant) new_names.emplace(text, h);
    if (code != zonal::kNoCode) legend.add(code, {.name = whole ? name : ""});
  }
  // New names take the lowest free codes, so that locking a hex with one of them renumbers no other.
  for (const auto& [name, h] : new_names) {
    const std::optional<Code> known = legend.code_named(name);
    codes[h] = known ? *known : legend.add_above(listed.highest(), {.name = name});
  }
  if (unlisted.count > 0 && !legend.file().empty()) {
    context.warn(fmt::format("{} has no row for the biome of {}, such as {}", legend.file(),
                             counted(unlisted.count, "hex", "hexes"), unlisted.first));
  }
  return codes;
}

}  // namespace hexstock::stages::biomes
