#pragma once

#include <memory>

#include "core/stored_world.hpp"
#include "engine/cache.hpp"

namespace hexstock::engine {

class WorldInStore final : public StoredWorld {
 public:
  /// `store` must outlive this.
  explicit WorldInStore(const Store& store) : store_(&store), cache_(load_cache(store)) {}
  explicit WorldInStore(std::unique_ptr<const Store> store) : WorldInStore(*store) { owned_ = std::move(store); }

  [[nodiscard]] std::int64_t seed() const override { return store_->seed().value_or(0); }
  [[nodiscard]] bool has_layer(const std::string& name) const override;
  [[nodiscard]] Records read(const std::string& layer) const override;

 private:
  [[nodiscard]] std::optional<std::string> value_bytes(const std::string& name) const override;

  const Store* store_;
  Cache cache_;
  std::unique_ptr<const Store> owned_;
};

}  // namespace hexstock::engine
