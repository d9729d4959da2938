#pragma once

#include "generator/core/param.h"

namespace understory {

/// Round the point where the plant stands, or round the foot of the parent.
struct Clump {
    static constexpr const char* typeName = "clump";
    Varying count{1.0f};
    float spread = 0.1f;
    float jitter = 0.3f;
    float sink = 0.0f;
    float hollow = 0.0f;
    float turning = 180.0f;
};

/// Nodes along the parent. Divergence and copies per node give spiral, opposite, whorled and two-ranked leaves.
struct Spiral {
    static constexpr const char* typeName = "spiral";
    Varying count{8.0f};
    int perNode = 1;
    float divergence = 137.5f;
    float from = 0.2f;
    float to = 1.0f;
    float tipLength = 100.0f;
    float thickest = 0.0f;
    float spacing = 0.0f;
    float outset = 0.0f;
    float crowding = 0.0f;
    float jitter = 0.3f;
};

/// Pairs in the plane of the parent, as the leaflets of a frond.
struct Pinnate {
    static constexpr const char* typeName = "pinnate";
    Varying count{10.0f};
    float from = 0.2f;
    float to = 1.0f;
    float crowding = 0.0f;
    float stagger = 0.0f;
    float outset = 0.0f;
    Varying lift{0.0f};
};

/// One copy that continues the parent.
struct Tip {
    static constexpr const char* typeName = "tip";
    float at = 1.0f;
};

/// Evenly round the parent, with shorter copies between the full ones, as gills are.
struct Radial {
    static constexpr const char* typeName = "radial";
    Varying count{40.0f};
    int tiers = 2;
    float from = 0.5f;
    float to = 1.0f;
    float forking = 0.0f;
    float wander = 0.0f;
};

/// Over the parent's surface by the golden angle, standing along its normal.
struct Scatter {
    static constexpr const char* typeName = "scatter";
    Varying count{50.0f};
    float from = 0.0f;
    float to = 1.0f;
    float crowding = 0.0f;
    float jitter = 0.5f;
    int rings = 0;
    int ranks = 0;
    float arc = 360.0f;
    float side = 0.0f;
};

using Placement = std::variant<Clump, Spiral, Pinnate, Tip, Radial, Scatter>;

Params paramsOf(Clump& clump);
Params paramsOf(Spiral& spiral);
Params paramsOf(Pinnate& pinnate);
Params paramsOf(Tip& tip);
Params paramsOf(Radial& radial);
Params paramsOf(Scatter& scatter);

} // namespace understory
