#pragma once

#include <string>
#include <vector>

#include "core/setting.hpp"

namespace hexstock::reference {

/// What a setting takes, as plain data.
struct Outline {
  std::string key;
  std::string help;
  Setting::Shape shape = Setting::Shape::scalar;  ///< Never `optional`: `may_be_unset` says that.
  bool may_be_unset = false;
  std::string type;
  Rules rules;
  /// The default as a user would write it, or a built-in file's name. Empty when there is none.
  std::string preset;
  /// A group's keys, or the one kind of item of a list or map.
  std::vector<Outline> members;

  [[nodiscard]] bool is_file() const { return type == "file" || type == "map file"; }
  /// The scalar or group at the bottom of its lists and maps.
  [[nodiscard]] const Outline& innermost() const;
};

/// Takes settings at their defaults, and spoils them: a list shows what it takes only once it holds an item.
Outline outline_of(const Setting& setting);

}  // namespace hexstock::reference
