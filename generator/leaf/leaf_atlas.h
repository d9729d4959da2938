#pragma once

#include "generator/leaf/leaf_shape.h"

namespace understory {

/// The sheet that carries a leaf. Lengths are shares of the sheet's own length.
struct LeafCard {
    static constexpr int maxFittedRows = 17;

    float halfWidth = 0.25f;
    float attachment = 0.0f; ///< How far up the sheet the leaf joins the plant.
    /// For 2 to `maxFittedRows` evenly spaced rows: how far each must reach to the left and to the right, so that
    /// straight edges between the rows hold the whole leaf.
    std::vector<std::vector<vec2>> reaches;

    [[nodiscard]] std::span<const vec2> reachFor(int rows) const {
        return reaches[std::min(static_cast<std::size_t>(rows) - 2, reaches.size() - 1)];
    }
};

/// A rectangle, for blades whose material has no outline.
const LeafCard& plainCard();

/// Fits a sheet round points that are given in its own units, with x = 0 on the midrib.
LeafCard fitCard(std::span<const vec2> points, float halfWidth, float attachment);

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
