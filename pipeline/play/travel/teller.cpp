#include "play/travel/teller.hpp"

#include <utility>

namespace hexstock::play::travel {
namespace {

constexpr int kDeepRiver = 3;

/// "Salt Road" is read as "the Salt Road", and a name that brings its own article is left alone.
std::string with_article(std::string_view name) {
  return name.empty() || fold(name).starts_with("the ") ? std::string(name) : "the " + std::string(name);
}

std::string name_or(const Course& course, const char* kind) {
  return with_article(course.name.empty() ? kind : course.name);
}

const char* topic_of(const Leg& leg) {
  if (leg.crossing != nullptr) return leg.crossing->kind == "bridge" ? "bridge" : "ford";
  return leg.river->size >= kDeepRiver ? "deep river" : "river";
}

}  // namespace

std::string Teller::tell(const Day& day) {
  story_.clear();
  Facts facts = facts_of({.from = day.start, .to = day.legs.empty() ? day.bound_for : day.legs.front().to});
  facts.set("weather", day.weather);
  const std::string morning = "morning " + fold(day.weather);
  say(prompts_->has("travel " + morning) ? morning : "morning", facts);
  if (day.legs.empty()) say("long haul", facts);
  for (const Leg& leg : day.legs) {
    facts = facts_of(leg);
    tell_going(leg, &leg == &day.legs.front(), facts);
    tell_sights(leg, day, facts);
  }
  tell_evening(day, facts);
  return story_;
}

Facts Teller::facts_of(const Leg& leg) const {
  const Grid& grid = country_->grid;
  const Tract& tract = country_->tract(leg.to);
  Facts facts{{"label", grid.label(leg.to)},
              {"direction", std::string(grid.lattice().direction(grid.hex(leg.from), grid.hex(leg.to)))},
              {"biome", tract.ground},
              {"region", tract.region},
              {"landform", with_article(country_->landforms.at(leg.to))}};
  if (leg.road != nullptr) facts.set("road", name_or(*leg.road, "road"));
  if (leg.river != nullptr) facts.set("river", name_or(*leg.river, "river"));
  if (leg.crossing != nullptr)
    facts.set("crossing", leg.crossing->name.empty() ? "a " + leg.crossing->kind : leg.crossing->name);
  if (const Site* site = country_->site(leg.to)) {
    facts.set("site", site->name);
    facts.set("size", site->size);
  }
  return facts;
}

void Teller::tell_going(const Leg& leg, bool is_first, Facts& facts) {
  const Tract& behind = country_->tract(leg.from);
  const Tract& ahead = country_->tract(leg.to);
  const std::string road(facts.find("road"));
  if (ahead.is_water) {
    if (is_first || !behind.is_water) say("by water", facts);
  } else if (road != road_) {
    say(road.empty() ? "leave road" : "join road", facts);
  } else if (is_first) {
    say(road.empty() ? "across country" : "along road", facts);
  } else if (ahead.ground != behind.ground && !ahead.ground.empty()) {
    say("new ground", facts);
  }
  road_ = road;
  if (ahead.region != behind.region && !ahead.region.empty()) say("new region", facts);
  if (const std::string_view landform = facts.find("landform");
      !landform.empty() && landform != landform_ && !ahead.is_water) {
    landform_ = landform;
    say("new landform", facts);
  }
  if (leg.module_days > 0) {
    facts.set("module", country_->modules[country_->plots[leg.to].module].name);
    if (!facts.find("module").empty()) say("new module", facts);
  }
}

void Teller::tell_sights(const Leg& leg, const Day& day, Facts& facts) {
  if (leg.river != nullptr) say(topic_of(leg), facts);
  const Site* site = country_->site(leg.to);
  if (site == nullptr || leg.to == journey_->route.back()) return;
  if (site->kind != Site::Kind::settlement) {
    if (std::exchange(sight_, site->for_referee()) == site->for_referee()) return;
    say(site->kind == Site::Kind::dungeon ? "dungeon" : "landmark", facts);
  } else if (leg.to != day.end) {
    say("settlement", facts);
  }
}

void Teller::tell_evening(const Day& day, Facts& facts) {
  if (day.food > 0) say("food", facts);
  if (day.end == journey_->route.back()) {
    say(country_->site(day.end) != nullptr ? "arrival" : "arrival in the wilds", facts);
  } else if (day.lodging != Lodging::camp) {
    say(day.lodging == Lodging::farm ? "farm" : "inn", facts);
  } else {
    say(country_->tract(day.legs.empty() ? day.bound_for : day.end).is_water ? "night afloat" : "camp", facts);
  }
}

void Teller::say(const std::string& topic, const Facts& facts) {
  constexpr int kTries = 12;
  constexpr std::size_t kRemembered = 6;
  std::string best;
  Trace best_trace;
  std::size_t least_staleness = 0;
  for (int attempt = 0; attempt < kTries && (attempt == 0 || least_staleness > 0); ++attempt) {
    dice_ = dice_.with(topic);
    Trace trace;
    std::string text = prompts_->roll("travel " + topic, dice_, facts, &trace);
    std::size_t staleness = 0;
    for (const TraceStep& step : trace) {
      const std::deque<int>& lines = recent_lines_[step.table];
      staleness += lines.end() - std::ranges::find(lines, step.where.line);
    }
    if (attempt > 0 && staleness >= least_staleness) continue;
    least_staleness = staleness;
    best = std::move(text);
    best_trace = std::move(trace);
  }
  for (const TraceStep& step : best_trace) {
    std::deque<int>& lines = recent_lines_[step.table];
    lines.push_front(step.where.line);
    if (lines.size() > kRemembered) lines.pop_back();
  }
  if (!best.empty()) story_ += (story_.empty() ? "" : " ") + best;
}

}  // namespace hexstock::play::travel
