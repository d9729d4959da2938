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
};

/// The cross-section of a tube or of a crown's limbs.
struct Skin {
    int sides = 8;
    float lumps = 0.0f;
    float buttress = 0.0f;
};

enum class TubeEnds : std::uint8_t { Pointed, Capped };

/// Stems, stalks and twigs.
struct Tube {
    static constexpr const char* typeName = "tube";
    Spine spine;
    Varying radius{0.005f};
    Curve profile{};
    Skin skin;
    TubeEnds ends = TubeEnds::Pointed;
    float flatten = 0.0f;
};

/// A leaf, leaflet or petal: a sheet cut to the outline of its material.
struct Blade {
    static constexpr const char* typeName = "blade";
    Spine spine{.length{0.1f}, .segments = 4};
    Varying width{1.0f};
    int columns = 1;
    Varying fold{10.0f};
    Varying cup{0.0f};
    float ripple = 0.0f;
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
    float offCentre = 0.0f;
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

/// A trunk that forks again and again until its shoots fill a crown.
struct Crown {
    static constexpr const char* typeName = "crown";
    Varying height{12.0f};
    Varying width{10.0f};
    Varying trunkRadius{0.25f};
    float twigRadius = 0.003f;
    float bole = 0.2f;
    float skirt = 0.2f;
    Curve outline{{{0.0f, 0.7f}, {0.25f, 1.0f}, {0.7f, 0.75f}, {1.0f, 0.1f}}};
    Varying boughs{40.0f};
    int sprays = 12;
    int shoots = 12;
    float boughSize = 0.25f;
    float spraySize = 0.35f;
    float flatten = 0.4f;
    float interior = 0.25f;
    float irregularity = 0.2f;
    float forkSpacing = 0.25f;
    float dominance = 0.5f;
    float kink = 15.0f;
    float sag = 0.2f;
    float flare = 0.5f;
    Skin skin{.sides = 20};
};

using Shape = std::variant<Tube, Blade, Lathe, Fin, Crown>;

Params paramsOf(Tube& tube);
Params paramsOf(Blade& blade);
Params paramsOf(Lathe& lathe);
Params paramsOf(Fin& fin);
Params paramsOf(Crown& crown);

} // namespace understory
