#pragma once

#include <cstddef>

/// The limits that docs/prompts.md states.
namespace hexstock::text {

inline constexpr std::size_t kMostFileBytes = 16'000'000;
inline constexpr int kMostNesting = 16;  ///< Brackets within brackets, in one line.
inline constexpr int kMostDepth = 100;   ///< Tables within tables.
inline constexpr std::size_t kMostTextBytes = 100'000;
inline constexpr std::size_t kMostSteps = 500'000;  ///< For one text. A bracket is about one step.
inline constexpr int kMostDice = 1000;
inline constexpr int kMostSides = 1'000'000;
inline constexpr double kMostWeight = 1e9;
inline constexpr std::size_t kMostFaults = 100;

}  // namespace hexstock::text
