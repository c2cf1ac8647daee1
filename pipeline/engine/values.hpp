#pragma once

#include <deque>
#include <functional>
#include <map>
#include <memory>
#include <mutex>
#include <set>
#include <string>

#include "core/digest.hpp"
#include "core/parallel.hpp"
#include "core/port.hpp"

namespace hexstock::engine {

/// The latest version of each value that passes between stages. One that a current stage made in an earlier
/// run stays in the file until a stage that runs needs it. Any thread may use it.
class Values {
 public:
  using Load = std::function<std::string(const std::string& stage, const std::string& name)>;

  explicit Values(Load load) : load_(std::move(load)) {}

  /// `value` must outlive this.
  void offer(const std::string& name, Digest digest, const void* value) { add(name, digest, value, ""); }
  template <class T>
  void offer(const std::string& name, const T& value) {
    offer(name, digest_of(encode(value)), &value);
  }
  void offer_stored(const std::string& name, Digest digest, const std::string& stage) {
    add(name, digest, nullptr, stage);
  }
  /// Marks a value that a failed stage should have made.
  void withhold(const std::string& name);

  [[nodiscard]] bool has(const std::string& name) const { return find(name) != nullptr; }
  [[nodiscard]] bool is_withheld(const std::string& name) const;
  /// 0 when there is no such value.
  [[nodiscard]] Digest digest(const std::string& name) const {
    const Value* const value = find(name);
    return value != nullptr ? value->digest : 0;
  }

  /// Null when there is no such value.
  const void* get(const std::string& name, const InPort& port);
  template <class T>
  const T* get(Key<T> key) {
    Reads reads;
    In<T> input;
    reads(key, input);
    return static_cast<const T*>(get(key.name, reads.ports.front()));
  }

 private:
  struct Value {
    Digest digest = 0;
    const void* object = nullptr;
    std::string stage;  ///< Only for a stored one, which has no `object`.
    std::shared_ptr<const void> loaded;
    Once loading;
  };

  void add(const std::string& name, Digest digest, const void* object, const std::string& stage);
  [[nodiscard]] Value* find(const std::string& name) const;

  Load load_;
  mutable std::mutex mutex_;
  std::deque<Value> versions_;  ///< The earlier ones too, which stages still hold.
  std::map<std::string, Value*> latest_;
  std::set<std::string> withheld_;
};

/// Stands for which hexes and areas are locked.
inline constexpr const char* kAllLocks = "all locks";

/// The name under which a port's value is offered, and by which a rerun's reason calls it.
std::string name_of(InPort::Source source, const std::string& name);

}  // namespace hexstock::engine
