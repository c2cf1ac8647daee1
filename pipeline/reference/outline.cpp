#include "reference/outline.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "core/numbers.hpp"

namespace hexstock::reference {
namespace {

using Shape = Setting::Shape;

std::string written_chance(double share) {
  const std::string dice = fmt::format("1 in {}", std::round(1 / share));
  const std::string percent = fmt::format("{:g}%", 100 * share);
  return percent.size() > dice.size() && parse_chance(dice) == share ? dice : percent;
}

std::string written(const Setting& setting) {
  if (setting.file != nullptr) return setting.file->name;
  if (setting.type == "chance") return written_chance(parse_number(setting.show()).value_or(0));
  if (setting.shape == Shape::scalar) return setting.show();
  std::vector<std::string> items;
  for (const Setting& item : setting.members()) {
    items.push_back(item.key.empty() ? written(item) : item.key + ": " + written(item));
  }
  const std::string all = join(items, ", ");
  if (all.empty() || setting.shape == Shape::optional) return join(items, "");
  return setting.shape == Shape::list ? '[' + all + ']' : '{' + all + '}';
}

std::vector<Outline> outlines_of_keys(const Setting& group) {
  std::vector<Outline> keys;
  for (const Setting& member : group.members()) {
    // Stages that share a section each declare its keys.
    if (std::ranges::find(keys, member.key, &Outline::key) == keys.end()) keys.push_back(outline_of(member));
  }
  return keys;
}

}  // namespace

const Outline& Outline::innermost() const {
  return shape == Shape::list || shape == Shape::map ? members.front().innermost() : *this;
}

Outline outline_of(const Setting& setting) {
  const std::string preset = setting.shape == Shape::group || setting.rules.required ? "" : written(setting);
  Outline outline{.shape = setting.shape, .type = setting.type, .rules = setting.rules};
  if (setting.shape == Shape::optional) {
    outline = outline_of(setting.add({}));
    outline.may_be_unset = true;
  } else if (setting.shape == Shape::group) {
    outline.members = outlines_of_keys(setting);
  } else if (setting.shape != Shape::scalar) {
    outline.members = {outline_of(setting.add({}))};
    outline.members.front().preset.clear();
  }
  outline.key = setting.key;
  outline.help = setting.help;
  outline.preset = preset;
  return outline;
}

}  // namespace hexstock::reference
