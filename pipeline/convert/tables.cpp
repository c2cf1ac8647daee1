#include "convert/tables.hpp"

#include <iomanip>
#include <sstream>

#include "core/formula_error.hpp"
#include "core/names.hpp"
#include "text/parts.hpp"

namespace hexstock::convert {
namespace {

/// A space in front keeps a spreadsheet from taking the text for a formula.
std::string csv_cell(std::string text) {
  if (text.empty()) return text;
  if (is_formula_error(trim(text))) text = '(' + text + ')';
  std::ostringstream cell;
  cell << std::quoted((text.find_first_of("=+-@") == 0 ? " " : "") + text, '"', '"');
  return cell.str();
}

std::string csv_row(std::string_view header, std::map<std::string, std::string> cells) {
  std::vector<std::string> row;
  for (const std::string& column : split(header, ',')) row.push_back(csv_cell(cells[column]));
  return join(row, ",") + '\n';
}

/// For a line of a prompt file, where more marks mean something.
std::string as_prompt(std::string_view text) { return hexstock::text::as_prompt(text, "^#|\n"); }

void for_each_site(const Placed& placed, auto&& visit) {
  for (const auto* slots : {&placed.landmarks, &placed.hidden}) {
    for (const auto& [h, site] : *slots) visit(h, site);
  }
}

}  // namespace

std::string own_entries(const Conversion& conversion, std::string_view header) {
  std::string rows;
  for_each_site(conversion.placed, [&](HexIndex h, const Site& site) {
    if (!has_own_entry(site)) return;
    rows +=
        csv_row(header, {{"id", entry_id(conversion.map.grid, h, site)},
                         {"category", site.category},
                         {"title", site.name.empty() ? site.text.substr(0, site.text.find_first_of(".\n")) : site.name},
                         {"weight", "0"},
                         {"key_prompt", as_prompt(site.text)}});
  });
  return rows;
}

std::string own_dungeons(const Conversion& conversion) {
  const std::string header = "id,title,hex,slot,text";
  std::string rows;
  for_each_site(conversion.placed, [&](HexIndex h, const Site& site) {
    if (site.category != "Dungeon" || site.name.empty()) return;
    rows += csv_row(header, {{"id", entry_id(conversion.map.grid, h, site)},
                             {"title", site.name},
                             {"hex", std::to_string(conversion.map.grid.id(h))},
                             {"slot", site.is_hidden ? "hidden" : "landmark"},
                             {"text", site.text}});
  });
  return rows.empty() ? rows : header + '\n' + rows;
}

}  // namespace hexstock::convert
