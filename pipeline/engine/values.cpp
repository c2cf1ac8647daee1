#include "engine/values.hpp"

#include <array>

#include "core/error.hpp"

namespace hexstock::engine {

void Values::add(const std::string& name, Digest digest, const void* object, const std::string& stage) {
  const std::scoped_lock lock(mutex_);
  Value& value = versions_.emplace_back();
  value.digest = digest;
  value.object = object;
  value.stage = stage;
  latest_[name] = &value;
}

void Values::withhold(const std::string& name) {
  const std::scoped_lock lock(mutex_);
  latest_.erase(name);
  withheld_.insert(name);
}

bool Values::is_withheld(const std::string& name) const {
  const std::scoped_lock lock(mutex_);
  return withheld_.contains(name);
}

Values::Value* Values::find(const std::string& name) const {
  const std::scoped_lock lock(mutex_);
  const auto found = latest_.find(name);
  return found == latest_.end() ? nullptr : found->second;
}

const void* Values::get(const std::string& name, const InPort& port) {
  Value* const value = find(name);
  if (value == nullptr) return nullptr;
  if (value->stage.empty()) return value->object;
  value->loading.call([&] {
    try {
      value->loaded = port.decode(load_(value->stage, name));
    } catch (const std::logic_error&) {
      throw Error("the stored result of " + value->stage + " is damaged. Run with --force.");
    }
  });
  return value->loaded.get();
}

std::string name_of(InPort::Source source, const std::string& name) {
  constexpr std::array kPrefixes{"",          "memory of ", "pins on ",      "typed in ",
                                 "edits in ", "locks of ",  "own cells of ", "stored in "};
  return kPrefixes.at(static_cast<std::size_t>(source)) + name;
}

}  // namespace hexstock::engine
