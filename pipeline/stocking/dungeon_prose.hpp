#pragma once

#include <string>
#include <string_view>

#include "text/scene.hpp"

namespace hexstock::stocking {

inline constexpr const char* kDungeonText = "dungeon text";

/// Rolls on a table of prompts/dungeons.txt with the dungeons stage's `dice`, and the facts of the dungeon so far.
std::string roll_for(const Dungeon& dungeon, std::string_view table, const Scene& scene, Dice dice,
                     Trace* trace = nullptr);

}  // namespace hexstock::stocking
