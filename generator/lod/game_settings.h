#pragma once

#include "generator/core/param.h"

namespace understory {

inline constexpr int maxBudget = 500'000;
inline constexpr int maxMeshLevels = 6;

/// How a plant is made into an asset for a game.
struct GameSettings {
    int triangles = 0;
    int levels = 3;
    bool hasBillboards = true;
    int atlasSize = 2048;
    float rounding = 0.35f;
    bool hasWind = true;
};

Params paramsOf(GameSettings& game);

/// The most triangles in LOD0 of a plant of this height.
std::size_t budgetOf(const GameSettings& game, float height);

} // namespace understory
