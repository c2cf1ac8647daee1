#pragma once

#include <deque>
#include <map>
#include <string>

#include "play/travel/journey.hpp"
#include "text/prompts.hpp"

namespace hexstock::play::travel {

/// Tells a journey in words for the players, from the prompt tables that begin with "travel".
class Teller {
 public:
  Teller(const Country& country, const Prompts& prompts, const Journey& journey, Dice dice)
      : country_(&country), prompts_(&prompts), journey_(&journey), dice_(dice) {}

  /// Call it for each day in turn, since it remembers what it has said.
  std::string tell(const Day& day);

 private:
  [[nodiscard]] Facts facts_of(const Leg& leg) const;
  void tell_going(const Leg& leg, bool is_first, Facts& facts);
  void tell_sights(const Leg& leg, const Day& day, Facts& facts);
  void tell_evening(const Day& day, Facts& facts);
  /// Adds a roll on "travel `topic`", trying for a line that was not used of late.
  void say(const std::string& topic, const Facts& facts);

  const Country* country_;
  const Prompts* prompts_;
  const Journey* journey_;
  Dice dice_;
  std::string story_;
  std::string road_;
  std::string landform_;
  std::string sight_;
  std::map<std::string, std::deque<int>> recent_lines_;  ///< By table.
};

}  // namespace hexstock::play::travel
