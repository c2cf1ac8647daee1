#pragma once

#include <map>
#include <memory>
#include <mutex>
#include <typeindex>
#include <utility>
#include <vector>

#include "core/parallel.hpp"

namespace hexstock {

/// What several stages of one run would each work out from the same inputs. Any thread may use it.
class Commons {
 public:
  /// The addresses of all the inputs that a thing follows from.
  using Sources = std::vector<const void*>;

  /// Calls `make` only when no stage has yet made one of that type from those sources.
  template <class Make>
  auto get(Sources sources, Make make) {
    using Thing = decltype(make());
    std::unique_lock lock(mutex_);
    Shared& shared = things_[{typeid(Thing), std::move(sources)}];
    lock.unlock();
    shared.made.call([&] { shared.thing = std::make_shared<const Thing>(make()); });
    return *static_cast<const Thing*>(shared.thing.get());
  }

 private:
  struct Shared {
    Once made;
    std::shared_ptr<const void> thing;
  };

  std::mutex mutex_;
  std::map<std::pair<std::type_index, Sources>, Shared> things_;
};

}  // namespace hexstock
