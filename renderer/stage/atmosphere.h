#pragma once

#include "renderer/stage/sky.h"

namespace understory {

/// All that a computed sky depends on.
struct Weather {
    float sunElevation;
    float haze;
    float overcast;

    /// Once the sun is well down, the moon stands opposite it and takes its part.
    [[nodiscard]] bool isNight() const { return sunElevation < -4.0f; }
    bool operator==(const Weather&) const = default;
};

/// Rayleigh and Mie scattering with ozone, marched through the air round a spherical earth. Twilight and night are made
/// far brighter than they are, as a camera would.
Sky skyIn(const Weather& weather);

/// The optical depth of a metre of air at the ground.
vec3 airExtinction(float haze);

} // namespace understory
