#pragma once

#include "generator/core/param.h"

namespace understory {

/// The centre line of a tube or blade.
struct Spine {
    Varying length{0.2f};
    int segments = 8;
    Varying bend{0.0f};
    Curve bendProfile{};
    Varying coil{0.0f};
    Varying droop{0.0f};
    Varying twist{0.0f};
    float wander = 0.0f;
    float kink = 0.0f;
    float clearance = 0.0f;
    bool clings = false;
};

/// The cross-section of a tube or of a crown's limbs.
struct Skin {
    int sides = 8;
    float lumps = 0.0f;
    float buttress = 0.0f;
    float collar = 0.0f;
    int ribs = 0;
    float ribDepth = 0.2f;
    float groove = 0.0f;
};

enum class TubeEnds : std::uint8_t { Pointed, Capped, Rounded };

/// Stems, stalks, twigs and fleshy leaves.
struct Tube {
    static constexpr const char* typeName = "tube";
    Spine spine;
    Varying radius{0.005f};
    Curve profile{};
    Skin skin;
    TubeEnds ends = TubeEnds::Pointed;
    float flatten = 0.0f;
    float squareness = 0.0f;
    float channel = 0.0f;
};

/// A leaf, leaflet or petal: a sheet cut to the outline of its material.
struct Blade {
    static constexpr const char* typeName = "blade";
    Spine spine{.length{0.1f}, .segments = 4};
    Varying width{1.0f};
    int columns = 1;
    Varying fold{10.0f};
    Varying cup{0.0f};
    Curve cupProfile{};
    float ripple = 0.0f;
    Varying crumple{0.0f};
    Varying tone{0.5f, 0.5f};
};

/// What happens at the edge of a cap.
struct Rim {
    float place = 0.5f;
    float scallops = 0.0f;
    int scallopCount = 30;
    Varying splits{0.0f};
    Varying bites{0.0f};
    Varying melt{0.0f};
};

inline constexpr int maxNotches = 12; ///< Of either kind.

/// A section turned about the axis: caps, rings, warts, fruit.
struct Lathe {
    static constexpr const char* typeName = "lathe";
    Path section{{{0.0f, 1.0f}, {0.7f, 0.85f}, {1.0f, 0.5f}, {0.7f, 0.15f}, {0.0f, 0.0f}}};
    Path youngSection = section;
    Varying opening{1.0f};
    Varying radius{0.02f};
    Varying height{0.04f};
    int sides = 24;
    int rings = 16;
    float lopsided = 0.0f;
    Varying wave{0.0f};
    float waveCount = 4.0f;
    float lumps = 0.0f;
    float lumpCount = 4.0f;
    Varying lobes{0.0f};
    float lobeCount = 5.0f;
    float offCentre = 0.0f;
    float sweep = 0.0f;
    float pits = 0.0f;
    float pitCount = 6.0f;
    Rim rim{};
};

/// A thin wedge that stands on its parent's surface and follows it: gills, ribs, wings.
struct Fin {
    static constexpr const char* typeName = "fin";
    Varying depth{0.006f};
    Curve profile{{{0.0f, 0.05f}, {0.3f, 1.0f}, {0.8f, 0.8f}, {1.0f, 0.05f}}};
    float thickness = 0.6f;
    int segments = 12;
    float waver = 0.2f;
};

/// A trunk and its limbs, grown by competition for light within an outline.
struct Crown {
    static constexpr const char* typeName = "crown";
    Varying height{12.0f};
    Varying width{10.0f};
    Varying trunkRadius{0.2f};
    float twigRadius = 0.003f;
    float youngRadius = 0.0f;
    float bole = 0.2f;
    float skirt = 0.2f;
    Curve outline{{{0.0f, 0.7f}, {0.25f, 1.0f}, {0.7f, 0.8f}, {1.0f, 0.25f}}};
    float irregularity = 0.2f;
    int shoots = 3000;
    int years = 24;
    int leaders = 1;
    float dominance = 0.5f;
    float forking = 0.1f;
    int budsPerNode = 1;
    float divergence = 137.5f;
    float branchAngle = 50.0f;
    float kink = 12.0f;
    float rise = 0.3f;
    float level = 0.2f;
    float lightSeeking = 0.5f;
    float shedding = 0.4f;
    float gaps = 0.5f;
    float boughSize = 0.25f;
    float sag = 0.3f;
    float flare = 0.5f;
    Skin skin{.sides = 20, .collar = 0.5f};
};

/// A coat round its parent, which may sink into it in ragged patches: old bark, a leaf's sheath, an internode.
struct Sheath {
    static constexpr const char* typeName = "sheath";
    Varying length{1.0f};
    Varying thickness{0.01f};
    Curve profile{{{0.0f, 2.0f}, {1.0f, -1.5f}}};
    float ragged = 1.0f;
    float patchSize = 0.1f;
    int segments = 32;
    float crowding = 0.0f;
    Skin skin{.sides = 32};
};

using Shape = std::variant<Tube, Blade, Lathe, Fin, Crown, Sheath>;

inline bool isStem(const Shape& shape) {
    return std::holds_alternative<Tube>(shape) || std::holds_alternative<Crown>(shape);
}

inline bool clings(const Shape& shape) {
    const auto* tube = std::get_if<Tube>(&shape);
    return tube != nullptr && tube->spine.clings;
}

Params paramsOf(Tube& tube);
Params paramsOf(Blade& blade);
Params paramsOf(Lathe& lathe);
Params paramsOf(Fin& fin);
Params paramsOf(Crown& crown);
Params paramsOf(Sheath& sheath);

} // namespace understory
