#pragma once

#include <memory>
#include <set>
#include <string>
#include <vector>

#include "core/context.hpp"
#include "core/costly_cells.hpp"
#include "text/scene.hpp"

namespace hexstock {

/// A landmark whose words may point to a hidden dungeon.
struct Clue {
  HexIndex hex = 0;
  std::string told;    ///< Its key text, and its glance on a line below.
  std::string veiled;  ///< The same, with an ellipsis for all that it says of the dungeon.
  HexIndex dungeon = 0;
};

/// Tells what is in a slot, with the facts of its hex and the places around it. Every stage and command gets the
/// same words from the same scene. Any number of threads can use one.
class Narrator {
 public:
  /// Compiles the prompts of the stock's entries, and throws all of their faults. The scene must outlive it.
  explicit Narrator(const Scene& scene);
  /// The same, but one serves all the stages of a run that have this scene.
  static Narrator shared(const Scene& scene, const Context& context);

  [[nodiscard]] const Scene& scene() const;

  /// What the key says of the slot: its entry's key prompt, or else its dungeon's text, or else "". It ends on who
  /// holds the site.
  [[nodiscard]] std::string key_text(HexIndex h, Slot slot, Trace* trace = nullptr) const;
  /// The encounter prompt of the slot's entry, which recalls what the key text remembered, and names the site's
  /// holder. Without such a prompt, a party of the faction that holds the site, or else "".
  [[nodiscard]] std::string encounter_text(HexIndex h, Slot slot, Dice dice,
                                           DiceIn dice_in_text = DiceIn::rolled) const;
  /// The rumour prompt of the slot's entry, which recalls those values too.
  [[nodiscard]] std::string rumour_text(HexIndex h, Slot slot, Dice dice) const;
  /// Any other prompt, such as a bestiary's, with the facts and places that the slot's own text has.
  /// `more` adds to those facts, or overrides them.
  [[nodiscard]] std::string expand(const Prompt& prompt, HexIndex h, Slot slot, Dice dice, const Facts& more = {},
                                   Trace* trace = nullptr) const;
  /// The same for a prompt of a table's row, which can ask for that row's own columns.
  [[nodiscard]] std::string expand_for(const Entry& row, const Prompt& prompt, HexIndex h, Slot slot, Dice dice,
                                       DiceIn dice_in_text = DiceIn::rolled) const;

  /// `key_text` for each hex, such that a rerun makes only those that may have changed. This must outlive it.
  [[nodiscard]] CostlyCells key_texts(Slot slot) const;
  /// Likewise, what a traveller sees from outside, which recalls what the key text remembered.
  [[nodiscard]] CostlyCells glance_texts(Slot slot) const;

  /// `facts_asked` of the entries' prompts.
  [[nodiscard]] std::set<std::string> own_facts_asked() const;
  /// How other texts point to the slot: its own name, or else its title, or else "the lair". "" when empty.
  [[nodiscard]] std::string_view site_name(HexIndex h, Slot slot) const;
  /// One for each `[nearest X]` with no `??` whose X is no category, subcategory or entry.
  [[nodiscard]] std::vector<std::string> warnings() const;
  /// The landmarks whose text does point to a hidden dungeon, and those whose rumours may.
  [[nodiscard]] std::vector<Clue> clues() const;

 private:
  struct State;
  std::shared_ptr<const State> state_;
};

/// The `fact_name`s of the own columns that these prompts, or any of the user's tables, ask for.
/// `OwnColumns::warning` takes them.
std::set<std::string> facts_asked(const Prompts& tables, const std::vector<Prompt>& prompts);

/// As the last run left them. None in a world that has no entries.
std::vector<Clue> clues_in(const StoredWorld& world);

}  // namespace hexstock
