#include <fmt/core.h>

#include <algorithm>

#include "stages/dungeons/handmade.hpp"
#include "stocking/catalogue.hpp"

namespace hexstock::stages::dungeons {
namespace {

HexIndex read_hex(const TableRow& row, const Grid& grid, std::map<HexIndex, int>& lines) {
  const std::string& name = row.text("hex");
  if (name.empty()) return kNoHex;
  const HexIndex h = grid.find(name);
  if (h == kNoHex) {
    row.fault(fmt::format("the hex {} is not on the map. Give an id, or a label such as {}.", in_quotes(name),
                          grid.label(grid.size() / 2)));
  } else if (const auto [first, is_new] = lines.emplace(h, row.where().line); !is_new) {
    row.fault(fmt::format("line {} puts a dungeon in the hex {} too. Move one.", first->second, in_quotes(name)));
  }
  return h;
}

}  // namespace

std::vector<Handmade> read_handmade(const File& file, const Inputs& in, Context& context, Faults& faults) {
  const Table table(context.files->table(file),
                    stocking::with_habitat({{"id", {"name"}, true},
                                            {"title", {"name"}},
                                            {"theme"},
                                            {"level", {"levels"}},
                                            {"reference", {"ref"}},
                                            {"page"},
                                            {"file"},
                                            {"text", {"description"}},
                                            {"hex", {"hex_id", "fixed_hex"}},
                                            {"slot"}}),
                    faults);
  stocking::HabitatReader habitats(table, in.land(), false);
  std::map<HexIndex, int> lines;
  std::vector<Handmade> rows;
  for (const auto& [key, row] : stocking::rows_by_id(table)) {
    const std::string& id = row->text("id");
    const std::string& page = row->text("page");
    std::vector<std::string> reference{row->text("reference"), row->text("file"), page.empty() ? "" : "page " + page};
    std::erase(reference, "");
    rows.push_back({.id = id,
                    .name = row->text("title").empty() ? id : row->text("title"),
                    .theme = fold(row->text("theme")),
                    .level = row->text("level"),
                    .reference = join(reference, ", "),
                    .text = row->text("text"),
                    .habitat = habitats.read(*row, id),
                    .hex = in.grid ? read_hex(*row, *in.grid, lines) : kNoHex,
                    .slot = stocking::read_slot(*row),
                    .where = row->where()});
  }
  habitats.warn(context);
  return rows;
}

const Handmade* find_handmade(const std::vector<Handmade>& rows, std::string_view id) {
  const auto row = std::ranges::lower_bound(rows, fold(id), {}, [](const Handmade& each) { return fold(each.id); });
  return row != rows.end() && same_name(row->id, id) ? &*row : nullptr;
}

}  // namespace hexstock::stages::dungeons
