#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/dice.hpp"
#include "stocking/habitat.hpp"
#include "world/slot_settings.hpp"
#include "world/slots.hpp"
#include "world/terrain.hpp"

namespace hexstock::stocking {

/// All about a hex on which the chances of its slots depend.
struct Country {
  BiomeId biome = kNoBiome;
  TerrainId terrain = kNoTerrain;
  Water water = Water::none;

  [[nodiscard]] std::uint64_t packed() const {
    return (std::uint64_t{biome} << 32U) | (std::uint64_t{terrain} << 16U) | static_cast<std::uint64_t>(water);
  }
};

/// The values that give each hex its Country. Any of them may be null.
struct Surface {
  Land land;
  const Terrain* terrain = nullptr;
  const PerHex<Water>* water = nullptr;

  [[nodiscard]] Country country(HexIndex h) const {
    return {land.biome(h), terrain != nullptr ? terrain->kind[h] : kNoTerrain,
            water != nullptr ? (*water)[h] : Water::none};
  }
};

/// The chance of one category in one slot, where its conditions hold.
struct SlotChance {
  Slot slot = Slot::landmark;
  std::string category;
  double share = 0;
  BiomeId biome = kNoBiome;        ///< kNoBiome for any.
  TerrainId terrain = kNoTerrain;  ///< kNoTerrain for any.
  Water water = Water::none;       ///< The kind of water that the row names, if any.
  bool names_water = false;
  Location where;

  void serialise(auto& io) { io(slot, category, share, biome, terrain, water, names_water, where); }
};

/// What a slot can roll: each category's chance, and "" for the chance that it stays empty.
struct SlotOutcome {
  std::string category;
  Digest key = 0;
  double share = 0;
  Location where;
};

struct SlotOdds {
  /// From general to particular, so that a later one overrides an earlier one.
  std::vector<SlotChance> chances;
  std::vector<BiomeId> excluded;

  /// Throws Error when the chances add up to more than 100%.
  [[nodiscard]] std::vector<SlotOutcome> outcomes(Country country, Slot slot) const;
  void serialise(auto& io) { io(chances, excluded); }
};

/// The row's `slot` column. Nothing when it is blank, or a fault.
std::optional<Slot> read_slot(const TableRow& row);

/// `terrain` is null when it is off, or could not be made.
SlotOdds read_slot_odds(const SlotSettings& settings, Land land, const Terrain* terrain, Context& context,
                        Faults& faults);

/// The position of the outcome that a slot rolls. It is a race, so that a new chance moves only the slots it wins.
std::size_t roll_slot(const std::vector<SlotOutcome>& outcomes, Dice dice, Hex hex, Slot slot);

}  // namespace hexstock::stocking

namespace hexstock::key {
inline constexpr Key<stocking::SlotOdds> slot_odds{"slot chances"};
}  // namespace hexstock::key
