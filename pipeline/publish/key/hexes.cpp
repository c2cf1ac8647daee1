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

/// What each module adds to its hexes.
std::map<std::string, std::vector<Fact>> module_facts(const StoredWorld& world) {
  std::map<std::string, std::vector<Fact>> modules;
  for_each_record(world, "modules", [&](const Record& module) {
    std::vector<Fact>& facts = modules[module.text("module_id")];
    module.add_fact(facts, "Module", "name");
    module.add_fact(facts, "Conflict", "conflict");
  });
  return modules;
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
  if (record.text("lodging") == "1") {
    hex.facts.push_back({"Lodging", "yes"});
  } else if (record.text("lodging") != "0") {
    record.add_fact(hex.facts, "Lodging", "lodging");
  }
  for (const Slot slot : kSlots) add_site(hex, record, slot, titles);
  return hex;
}

}  // namespace

void read_hexes(const StoredWorld& world, WorldKey& key) {
  const Titles titles = entry_titles(world);
  const auto modules = module_facts(world);
  const Records records = world.read(kHexesLayer);
  std::vector<KeyHex> hexes = parallel_map(records.rows.size(), [&](std::size_t r) {
    const Record record(records, records.rows[r]);
    KeyHex hex = read_hex(record, titles);
    if (const auto module = modules.find(record.text("module_id")); module != modules.end() && !module->first.empty()) {
      hex.facts.insert(hex.facts.end(), module->second.begin(), module->second.end());
    }
    return hex;
  });
  const HexNames landforms = world.value(key::landform_names).value_or(HexNames());
  key.hexes.resize(key.grid.size());
  for (std::size_t r = 0; r < hexes.size(); ++r) {
    const Record record(records, records.rows[r]);
    const HexIndex h = key.grid.find(record.text(key.grid.is_adopted() ? "id" : "label"));
    if (h == kNoHex) continue;
    KeyHex& hex = key.hexes[h] = std::move(hexes[r]);
    if (landforms.of_hex.size() == key.grid.size()) hex.landform = printable(landforms.at(h));
    if (!hex.landform.empty()) hex.facts.insert(hex.facts.begin(), {"Part of", hex.landform});
  }
}

}  // namespace hexstock::publish
