#include "engine/by_hand.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "engine/pinned.hpp"
#include "engine/selection.hpp"

namespace hexstock::engine {
namespace {

std::size_t row_of(const Survey& survey, const Sheet& sheet, const std::string& key) {
  if (sheet.is_hexes()) return survey.written.grid.find(key);
  return std::ranges::find(sheet.ledger.keys, key) - sheet.ledger.keys.begin();
}

void write_edits(const Survey& survey, Store& store, const std::vector<CellEdit>& edits) {
  std::map<const Sheet*, std::vector<RowChange>> changes;
  for (const CellEdit& edit : edits) {
    const Sheet* sheet = survey.find(edit.layer);
    const std::size_t row = sheet != nullptr ? row_of(survey, *sheet, edit.row_key) : 0;
    if (sheet == nullptr || row >= sheet->fids.size() || sheet->fids[row] == kNoFid) {
      throw Error(fmt::format("the layer {} has no row {} to edit.", edit.layer, in_quotes(edit.row_key)));
    }
    if (sheet->missing.contains(edit.column) && edit.column != kLocked) {
      throw Error(
          fmt::format("the layer {} has no column {}. Run the world to bring it back.", edit.layer, edit.column));
    }
    changes[sheet].push_back(
        {.fid = sheet->fids[row], .cells = {{position_of(sheet->layer, edit.column).value(), edit.value}}});
  }
  for (auto& [sheet, rows] : changes) write_cells(store, sheet->layer, std::move(rows));
}

}  // namespace

HandWork read_hand_work(const Stages& stages, const Store& store, const Givens& givens) {
  Survey survey = take_survey(store, declare_schema(stages));
  gather_kept_rows(store, survey);
  Pinned pinned = pin_to_grid(survey, survey.written.grid, givens);
  return {std::move(pinned.hexes), std::move(survey.locked_hexes), std::move(pinned.rerolls)};
}

void write_by_hand(const Stages& stages, Store& store, const std::vector<CellEdit>& edits) {
  write_edits(take_survey(store, declare_schema(stages)), store, edits);
}

std::int64_t set_locks(const Stages& stages, Store& store, const Selection& selection, bool locked) {
  const Survey survey = take_survey(store, declare_schema(stages));
  const Selected selected = select(store, survey, selection);
  selected.refuse_deleted();
  const Cell value{locked ? 1 : 0};
  std::vector<CellEdit> edits;
  std::set<std::string> regions = selected.regions;
  std::set<std::string> opened;
  for (const HexIndex h : selected.hexes) {
    edits.push_back({kHexesLayer, survey.written.grid.key(h), kLocked, value});
    const std::string region = survey.region_key(survey.hexes.ledger.mark(kRegionColumn, h));
    if (!locked && survey.locked_regions.contains(region) && regions.insert(region).second) opened.insert(region);
  }
  // Thawing one hex of a locked region ends the region's lock, and leaves its other hexes locked one by one.
  for (const HexIndex h : opened.empty() ? std::set<HexIndex>{} : survey.locked_hexes) {
    if (!selected.hexes.contains(h) && opened.contains(survey.region_key(survey.hexes.ledger.mark(kRegionColumn, h)))) {
      edits.push_back({kHexesLayer, survey.written.grid.key(h), kLocked, 1});
    }
  }
  if (const Sheet* sheet = survey.find(kRegionsLayer)) {
    for (std::size_t row = 0; row < sheet->fids.size(); ++row) {
      if (sheet->fids[row] != kNoFid && regions.contains(sheet->ledger.keys[row])) {
        edits.push_back({kRegionsLayer, sheet->ledger.keys[row], kLocked, value});
      }
    }
  }
  write_edits(survey, store, edits);
  return std::ssize(selected.hexes);
}

}  // namespace hexstock::engine
