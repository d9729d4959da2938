#pragma once

#include "renderer/stage/lamp.h"
#include "textures/material.h"

namespace understory {

/// What stands round the plant. Each but the first is a file in resources/surroundings.
enum class Surroundings : std::uint8_t { None, Woodland, Meadow };

inline constexpr std::array<std::string_view, 3> surroundingsNames{"none", "woodland", "meadow"};

/// The light, air and ground that a plant is shown in. Distances follow the plant's size.
struct Stage {
    float sunAzimuth = 60.0f;
    float sunElevation = 38.0f;
    float sunStrength = 1.0f;
    float sunSize = 1.2f;
    float skyStrength = 1.0f;
    float haze = 0.1f;
    float fog = 0.002f;
    float fogHeight = 1.5f;
    float fogAnisotropy = 0.55f;
    float clouds = 0.0f;
    float canopy = 0.0f;
    Surroundings surroundings = Surroundings::None;
    float treeline = 1.0f;
    float exposure = 0.0f;
    float fieldOfView = 30.0f;
    float depthOfField = 0.0f;
    std::vector<Lamp> lamps{};
    Material ground{.id = "ground", .recipe = GroundPaint{}};
};

Params paramsOf(Stage& stage);

/// The unit vector toward something that stands at these angles, in degrees. Azimuth 0 is +Z and 90 is +X.
vec3 directionAt(float azimuth, float elevation);

} // namespace understory
