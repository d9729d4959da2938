#pragma once

#include "generator/core/math.h"

namespace understory {

/// Point `index` of an even sequence in the unit square that starts in its middle. Unlike `steps` do not correlate.
inline vec2 evenPoint(int index, vec2 steps) { return glm::fract(0.5f + static_cast<float>(index) * steps); }

inline vec2 inDisc(int index, vec2 steps) {
    const vec2 point = evenPoint(index, steps);
    return index == 0 ? vec2(0.0f) : std::sqrt(point.x) * onCircle(point.y);
}

/// This sample's point of a light with a radius of 1.
inline vec2 onLight(int sample) { return inDisc(sample, {0.819173f, 0.671044f}); }

/// Turns the world so that the light travels along z.
inline glm::mat3 alongLight(const vec3& toLight) {
    return glm::transpose(glm::mat3_cast(frameFrom(anyPerpendicular(toLight), -toLight)));
}

} // namespace understory
