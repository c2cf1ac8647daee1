#include <algorithm>
#include <map>

#include "publish/qgis/style.hpp"

namespace hexstock::publish::qgis {
namespace {

struct Disclosure {
  std::vector<std::string> shown;   ///< The whole of the form.
  std::vector<std::string> secret;  ///< Kept out of Identify Results and the map tip too.
};

// A style cannot tell which sentences of a text point to a hidden site, so players get no text.
const std::map<std::string, Disclosure> kDisclosures{
    {kHexesLayer,
     {{"label", "biome", "terrain", "region", "mood", "hexfill", "hexfill_entry"},
      {"hexfill_text", "hexfill_hidden", "hexfill_hidden_entry", "hexfill_hidden_text", "features", "notes"}}},
    {"regions", {{"name", "hex_count"}, {}}},
    {"settlements", {{"name", "size", "population", "species", "leader", "services"}, {"text"}}},
    {"dungeons", {{"name"}, {"handmade", "theme", "level", "reference", "text"}}}};

}  // namespace

void keep_from_players(Style& style, const std::string& table) {
  const auto found = kDisclosures.find(table);
  if (found == kDisclosures.end()) return;
  const Disclosure& disclosure = found->second;
  const auto is_secret = [&](const std::string& column) { return std::ranges::count(disclosure.secret, column) > 0; };
  style.form = form_of(disclosure.shown);
  style.fields = hidden_field("row_key");
  for (const std::string& column : disclosure.secret) style.fields += hidden_field(column);
  for (TipLine& line : style.tip) std::erase_if(line.columns, is_secret);
  std::erase_if(style.tip, [&](const TipLine& line) {
    return line.heading.empty() ? line.columns.empty() : is_secret(line.heading);
  });
}

}  // namespace hexstock::publish::qgis
