#pragma once

#include "generator/leaf/leaf_card.h"
#include "generator/leaf/leaf_shape.h"

namespace understory {

/// Where a card lies in a texture, at any angle.
struct UvFrame {
    vec2 corner;
    vec2 across;
    vec2 along;

    [[nodiscard]] vec2 at(const vec2& onCard) const { return corner + across * onCard.x + along * onCard.y; }
};

struct AtlasLeaf {
    LeafShape shape;
    LeafCard card;
    UvFrame uv;
    vec2 origin; ///< The UV of the blade's base.
};

/// The leaves of one material, side by side in a square texture. Mesh and maps are both made from it.
struct LeafAtlas {
    std::vector<AtlasLeaf> leaves;
    ivec2 cells{1, 1};
    float bladeLength = 1.0f; ///< In UV units.
};

LeafAtlas layOutLeaves(const LeafForm& form, int seed, LeafParts parts = LeafParts::WithVeins);

} // namespace understory
