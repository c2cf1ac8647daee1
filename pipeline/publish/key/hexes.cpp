#include <map>

#include "core/parallel.hpp"
#include "publish/key/rows.hpp"
#include "publish/key/wording.hpp"
#include "world/sites.hpp"
#include "world/stock.hpp"

namespace hexstock::publish {
namespace {

using Titles = std::map<std::string, std::string>;

Titles entry_titles(const StoredWorld& world) {
  Titles titles;
  for (const Entry& entry : world.value(key::stock).value_or(Stock()).entries) {
    if (!entry.title.empty()) titles[entry.id] = join(split(printable(entry.title), '\n'), " ");
  }
  return titles;
}

/// Each hex of a module has its name, and the centre what the referee must know of it.
void note_modules(const StoredWorld& world, const Records& hexes, const std::vector<HexIndex>& hex_of_row,
                  WorldKey& key) {
  std::map<std::int64_t, std::string> names;
  const Records modules = world.read("modules");
  for (const Row& row : modules.rows) {
    const Record module(modules, row);
    if (const auto id = module.integer("module_id")) names[*id] = module.name("name");
  }
  for (std::size_t r = 0; r < hexes.rows.size() && !names.empty(); ++r) {
    const auto name = names.find(Record(hexes, hexes.rows[r]).integer("module_id").value_or(-1));
    if (name != names.end() && hex_of_row[r] != kNoHex)
      key.hexes[hex_of_row[r]].facts.push_back({"Module", name->second});
  }
  for (const Row& row : modules.rows) {
    const Record module(modules, row);
    const HexIndex centre = module.hex(key.grid, "centre_hex");
    if (centre == kNoHex || key.audience == Audience::players) continue;
    module.add_fact(key.hexes[centre].facts, "Situation", "text");
    module.add_fact(key.hexes[centre].facts, "Conflict", "conflict");
  }
}

void add_site(KeyHex& hex, const Record& record, Slot slot, const Titles& titles) {
  const std::string column = column_of(slot);
  Site site{slot, record.name(column), "", record.name(column + "_entry"), record.text(column + "_text")};
  if (site.category.empty() && site.title.empty() && site.text.empty()) return;
  if (const auto found = titles.find(site.title); found != titles.end()) site.title = found->second;
  if (site.category.empty()) site.category = "Site";
  site.title = capitalised(site.title.empty() ? site.category : site.title);
  hex.sites.push_back(std::move(site));
}

KeyHex read_hex(const Record& record, const Titles& titles) {
  const std::string water = fold(record.text("water"));
  const Water wet = water == "lake" ? Water::lake : Water::sea;
  KeyHex hex{.part = Part::keyed,
             .water = water.empty() ? Water::none : wet,
             .elevation = record.number("elevation"),
             .biome = record.name("biome"),
             .terrain = record.name("terrain"),
             .region = record.name("region"),
             .mood = record.name("mood"),
             .notes = record.text("notes")};
  record.add_fact(hex.facts, "Folk", "species");
  if (record.integer("villages").value_or(0) > 0) record.add_fact(hex.facts, "Villages", "villages");
  record.add_fact(hex.facts, "Tithings", "tithings");
  for (const Slot slot : kSlots) add_site(hex, record, slot, titles);
  return hex;
}

}  // namespace

void read_hexes(const StoredWorld& world, WorldKey& key) {
  const Titles titles = entry_titles(world);
  const Records records = world.read(kHexesLayer);
  std::vector<KeyHex> hexes(records.rows.size());
  const std::vector<HexIndex> hex_of_row = parallel_map(records.rows.size(), [&](std::size_t r) {
    const Record record(records, records.rows[r]);
    hexes[r] = read_hex(record, titles);
    return key.grid.find(record.text(key.grid.is_adopted() ? "id" : "label"));
  });
  const HexNames landforms = world.value(key::landform_names).value_or(HexNames());
  key.hexes.resize(key.grid.size());
  for (std::size_t r = 0; r < hexes.size(); ++r) {
    const HexIndex h = hex_of_row[r];
    if (h == kNoHex) continue;
    KeyHex& hex = key.hexes[h] = std::move(hexes[r]);
    if (landforms.of_hex.size() == key.grid.size()) hex.landform = printable(landforms.at(h));
    if (!hex.landform.empty()) hex.facts.insert(hex.facts.begin(), {"Part of", hex.landform, false});
  }
  note_modules(world, records, hex_of_row, key);
}

}  // namespace hexstock::publish
