#pragma once

#include "generator/core/param.h"

namespace understory {

enum class Venation : std::uint8_t { Pinnate, Palmate, Parallel };

enum class VeinEnds : std::uint8_t { Netted, Free };

/// The shape of a leaf or petal. Lengths are shares of the blade's length, from its base at y = 0 to its tip at 1.
struct LeafForm {
    Path outline{{{0.0f, 0.0f}, {0.2f, 0.1f}, {0.3f, 0.38f}, {0.2f, 0.72f}, {0.0f, 1.0f}}};
    float width = 1.0f;
    float stalk = 0.15f;
    float midribWidth = 0.014f;
    Venation venation = Venation::Pinnate;
    int ribs = 7;
    float ribAngle = 50.0f;
    float ribBow = 0.3f;
    float firstRib = 0.16f;
    float lastRib = 0.9f;
    float stagger = 0.4f;
    VeinEnds veinEnds = VeinEnds::Netted;
    float meshSize = 0.036f;
    float looping = 0.0f;
    int veinlets = 5;
    float lobeDepth = 0.0f;
    Curve lobeProfile{};
    float lobeWidth = 0.6f;
    float lobeRoundness = 1.0f;
    float sinusRoundness = 1.0f;
    float toothSize = 0.0f;
    float toothSpacing = 0.04f;
    float doubleTeeth = 0.0f;
    int holes = 0;
    float sori = 0.0f;
    float irregularity = 0.3f;
    int variants = 4;
};

Params paramsOf(LeafForm& form);

} // namespace understory
