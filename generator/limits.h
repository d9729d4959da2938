#pragma once

#include <cstddef>

namespace understory {

// Each is checked before the memory is taken.
inline constexpr std::size_t maxParts = 5'000'000;
inline constexpr std::size_t maxNodes = 30'000'000;
inline constexpr std::size_t maxTriangles = 30'000'000;

inline constexpr std::size_t maxClimbedCopies = 32; ///< Of the organ that a climber follows.
inline constexpr std::size_t maxSpacedParts = 1000; ///< Of one organ that keeps its copies apart.

} // namespace understory
