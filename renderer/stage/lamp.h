#pragma once

#include "generator/core/param.h"

namespace understory {

enum class LampType : std::uint8_t { Point, Spot };

/// A light that stands round the plant as the camera does. A spot aims at the plant's centre.
struct Lamp {
    LampType type = LampType::Point;
    float azimuth = 150.0f;
    float elevation = 25.0f;
    float distance = 1.5f;
    float strength = 1.0f;
    Colour colour{1.0f, 0.86f, 0.68f, 1.0f};
    float size = 0.02f;
    float cone = 50.0f;
};

Params paramsOf(Lamp& lamp);

vec3 positionOf(const Lamp& lamp, const Box& subject);

} // namespace understory
