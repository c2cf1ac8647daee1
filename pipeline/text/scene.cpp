#include "text/scene.hpp"

#include <mutex>

#include "core/parallel.hpp"

namespace hexstock {
namespace {

/// The one list of a scene's members and their keys. The first is small, since `Scene::of` loads it before the rest.
void for_each_value(auto& scene, auto&& visit) {
  visit(key::text_dice, scene.text_dice);
  visit(key::prompts, scene.prompts);
  visit(key::grid, scene.grid);
  visit(key::rerolls, scene.rerolls);
  visit(key::terrain, scene.terrain);
  visit(key::biomes, scene.biomes);
  visit(key::regions, scene.regions);
  visit(key::layer_facts, scene.layer_facts);
  visit(key::slots, scene.slots);
  visit(key::stock, scene.stock);
  visit(key::pinned_titles, scene.titles);
  visit(key::dungeons, scene.dungeons);
  visit(key::handmade_columns, scene.handmade_columns);
  visit(key::settlements, scene.settlements);
  visit(key::settlement_sizes, scene.settlement_sizes);
  visit(key::river_names, scene.river_names);
  visit(key::landform_names, scene.landform_names);
  visit(key::moods, scene.moods);
  visit(key::species, scene.species);
  visit(key::districts, scene.districts);
  visit(key::realms, scene.realms);
  visit(key::factions, scene.factions);
  visit(key::cast, scene.cast);
}

}  // namespace

void Scene::fields(Reads& f) { for_each_value(*this, f); }

std::vector<const void*> Scene::addresses() const {
  std::vector<const void*> all;
  for_each_value(*this, [&](auto /*key*/, const auto& member) { all.push_back(member.get()); });
  return all;
}

Scene Scene::of(const StoredWorld& world) {
  Scene scene;
  std::mutex mutex;
  std::vector<std::function<void()>> loads;
  for_each_value(scene, [&]<class T>(Key<T> name, In<T>& member) {
    loads.emplace_back([&, name] {
      std::unique_lock lock(mutex);
      const std::optional<std::string> bytes = world.value_bytes(name.name);
      lock.unlock();
      if (!bytes) return;
      const auto kept = std::make_shared<const T>(decode<T>(*bytes));
      member = kept.get();
      lock.lock();
      scene.kept.push_back(kept);
    });
  });
  // The first may run the stages of a world that another release wrote, and must not wait on the others meanwhile.
  loads.front()();
  at_once({loads.begin() + 1, loads.end()});
  if (!scene.grid || !scene.prompts) throw Error("The output holds no finished world. Run `hexstock run` first.");
  return scene;
}

}  // namespace hexstock
