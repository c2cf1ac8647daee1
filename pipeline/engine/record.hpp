#pragma once

#include <optional>
#include <stdexcept>
#include <string>

#include "core/codec.hpp"
#include "core/error.hpp"
#include "engine/store.hpp"

namespace hexstock::engine {

/// To go on would be to take generated cells for edits, or edits for generated cells.
[[noreturn]] inline void refuse_damaged(const std::string& name) {
  throw Error("the output's record of what it held is damaged (" + name +
              " in hexstock_state), so it was left alone. Restore a copy, or name it in grid.from and choose another "
              "output.");
}

/// Throws Error when it is damaged.
template <class T>
T decode_record(std::string_view bytes, const std::string& name) {
  try {
    return decode<T>(bytes);
  } catch (const std::logic_error&) {
    refuse_damaged(name);
  }
}

/// The same, or nothing when the store has no record of that name.
template <class T>
std::optional<T> load_record(const Store& store, const std::string& name) {
  const auto bytes = store.get(name);
  return bytes ? std::optional(decode_record<T>(*bytes, name)) : std::nullopt;
}

}  // namespace hexstock::engine
