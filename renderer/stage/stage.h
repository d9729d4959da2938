#pragma once

#include "renderer/stage/lamp.h"
#include "renderer/stage/strewing.h"
#include "textures/material.h"

namespace understory {

enum class FogPhase : std::uint8_t { HenyeyGreenstein, Mie, Rayleigh };
enum class ToneMap : std::uint8_t { Agx, Neutral };

inline constexpr std::size_t maxStrewings = 16;

/// The light, air and land that a plant is shown in. Distances follow the plant's size.
struct Stage {
    bool clock = false;
    float hour = 15.0f;
    float sunAzimuth = 60.0f;
    float sunElevation = 38.0f;
    float sunStrength = 1.0f;
    float sunSize = 1.2f;
    float skyStrength = 1.0f;
    float haze = 0.1f;
    float overcast = 0.0f;
    float clouds = 0.0f;
    FilePath environment{};
    float canopy = 0.0f;
    float treeline = 0.0f;

    bool sweep = false;
    float air = 0.0f;
    float fog = 0.002f;
    float fogHeight = 1.5f;
    float fogScale = 0.0f;
    FogPhase fogPhase = FogPhase::HenyeyGreenstein;
    float fogAnisotropy = 0.55f;
    float wind = 0.4f;
    float windAzimuth = -70.0f;

    float shadowRange = 60.0f;
    float cascadeBalance = 0.97f;
    float occlusionReach = 0.06f;
    float bounce = 1.0f;
    float parallax = 1.0f;
    bool faceted = false;

    float exposure = 0.0f;
    ToneMap toneMap = ToneMap::Agx;
    float contrast = 1.28f;
    float bloom = 0.04f;
    float fieldOfView = 30.0f;
    float depthOfField = 0.0f;

    std::vector<Lamp> lamps{};
    std::vector<Strewing> scatter{};
    Terrain terrain{};
    Material ground{.id = "ground", .recipe = GroundPaint{}};
};

Params paramsOf(Stage& stage);

/// The unit vector toward something that stands at these angles, in degrees. Azimuth 0 is +Z and 90 is +X.
vec3 directionAt(float azimuth, float elevation);

} // namespace understory
