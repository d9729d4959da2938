#pragma once

#include "renderer/stage/atmosphere.h"
#include "renderer/stage/stage.h"

namespace understory {

/// The light that a stage's sun and sky give. A white surface that faces a high sun has a radiance of about 1.
struct Daylight {
    vec3 toSun;              ///< Or to the moon.
    vec2 turn;               ///< The cosine and sine of its azimuth.
    vec3 sunlight;           ///< Irradiance.
    std::array<vec4, 3> sky; ///< For red, green and blue: irradiance / π is the dot product with (normal, 1).
    vec3 onGround;           ///< Irradiance / π on open, level ground.
};

/// The sun's azimuth and elevation. By the clock, they are those of an equinox at a latitude of 45°.
vec2 sunAnglesOf(const Stage& stage);
/// Stops the clock, and leaves the sun where it stands.
void holdSun(Stage& stage);

Weather weatherOf(const Stage& stage);

/// `sky` is the stage's environment, or else the sky in its weather.
Daylight daylightOf(const Stage& stage, const Sky& sky);
inline Daylight daylightOf(const Stage& stage) { return daylightOf(stage, skyIn(weatherOf(stage))); }

} // namespace understory
