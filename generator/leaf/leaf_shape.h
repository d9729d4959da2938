#pragma once

#include "generator/leaf/leaf_form.h"

namespace understory {

struct VeinPoint {
    vec2 position;
    float halfWidth;
};
using Vein = std::vector<VeinPoint>;

/// One leaf, drawn in the units of its form.
struct LeafShape {
    std::vector<std::vector<vec2>> margins; ///< Closed loops: the edge, then any holes.
    std::vector<Vein> ribs;                 ///< The midrib with its stalk, then the side veins.
    std::vector<Vein> veinlets;
    std::vector<Vein> sori;  ///< Discs, each a vein of no length.
    float attachment = 0.0f; ///< The y at which it joins the plant.
};

/// A mesh needs only the outline, which is far quicker to draw.
enum class LeafParts : std::uint8_t { Outline, WithVeins };

/// Lays out the veins, stretches the margin between their tips, then cuts teeth (after Runions et al. 2017).
LeafShape drawLeaf(const LeafForm& form, Dice dice, LeafParts parts = LeafParts::WithVeins);

} // namespace understory
