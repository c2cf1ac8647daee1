#include "world/slots.hpp"

#include "core/error.hpp"
#include "core/names.hpp"

namespace hexstock {

Slots Slots::all_empty(const Grid& grid) {
  const PerHex<CategoryId> empty(grid.size(), kNoCategory);
  const PerHex<std::uint8_t> open(grid.size());
  return {.category = {empty, empty}, .settled = {open, open}};
}

CategoryId Slots::find(std::string_view name) const {
  for (std::size_t id = 0; id < categories.size(); ++id) {
    if (same_name(categories[id], name)) return static_cast<CategoryId>(id);
  }
  return kNoCategory;
}

CategoryId Slots::find_or_add(std::string_view name) {
  constexpr std::size_t kMostCategories = 1000;
  if (const CategoryId id = find(name); id != kNoCategory) return id;
  if (categories.size() == kMostCategories) {
    throw Error("there are more than 1,000 categories, such as " + in_quotes(name) +
                ". Put free text in another column.");
  }
  categories.emplace_back(trim(name));
  return static_cast<CategoryId>(categories.size() - 1);
}

}  // namespace hexstock
