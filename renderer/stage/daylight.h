#pragma once

#include "renderer/stage/stage.h"

#include <array>

namespace understory {

/// The light that a stage's sun and sky give. A white surface that faces a high sun has a radiance of about 1.
struct Daylight {
    vec3 toSun;
    vec3 sunlight;           ///< Irradiance.
    float skyScale;          ///< Multiplies `skyRadiance`.
    std::array<vec4, 3> sky; ///< For red, green and blue: irradiance / π is the dot product with (normal, 1).
    vec3 onGround;           ///< Irradiance / π on open, level ground.
};

Daylight daylightOf(const Stage& stage);

} // namespace understory
