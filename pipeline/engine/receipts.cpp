#include "engine/receipts.hpp"

#include <algorithm>

#include "engine/record.hpp"

namespace hexstock::engine {
namespace {

constexpr Checksum kNoReceipt = 0;

Checksum receipt_for(Digest basis, Checksum cell) {
  return basis == CostlyCells::kNoBasis ? kNoReceipt
                                        : std::max(static_cast<Checksum>(combine(basis, cell)), Checksum{1});
}

}  // namespace

Receipts::Receipts(const Store& store, const Column& column, CostlyCells cells, HexIndex hexes)
    : record_("cache/receipts/" + column.name), type_(column.type), cells_(std::move(cells)) {
  // Without its receipts, a column is only made again.
  Faults().attempt([&] { stored_ = load_record<Stored>(store, record_).value_or(Stored()); });
  stored_.receipts.resize(hexes, kNoReceipt);
  stored_.levels.resize(hexes);
}

bool Receipts::vouch_for(HexIndex h, Checksum checksum) const {
  const Checksum receipt = stored_.receipts[h];
  return receipt != kNoReceipt && receipt == receipt_for(cells_.basis(h, stored_.levels[h]), checksum);
}

Cell Receipts::make(HexIndex h) {
  auto [made, level] = cells_.make(h);
  Cell cell = conform(std::move(made), type_);
  stored_.receipts[h] = level ? receipt_for(cells_.basis(h, *level), checksum_of(cell)) : kNoReceipt;
  stored_.levels[h] = level.value_or(0);
  return cell;
}

void Receipts::save(Store& store) const {
  store.put(record_, is_all_null(stored_.receipts) ? encode(Stored()) : encode(stored_));
}

}  // namespace hexstock::engine
