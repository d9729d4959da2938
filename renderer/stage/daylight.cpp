#include "renderer/stage/daylight.h"

#include "shaders/shared/atmosphere.glsl"

namespace understory {

Daylight daylightOf(const Stage& stage) {
    constexpr float sunAboveAir = 4.0f;
    // Distant trees and clouds, which this sky lacks, make real shade brighter than a clear sky alone would.
    constexpr float skyGain = 1.35f;
    const vec3 toSun = directionAt(stage.sunAzimuth, stage.sunElevation);
    // A camera's white balance takes out part of the sun's warmth.
    const vec3 through = shared::sunlightThrough(toSun.y, stage.haze);
    const vec3 sunlight = glm::mix(through, vec3(shared::luminance(through)), 0.3f) * (sunAboveAir * stage.sunStrength);
    Daylight light{toSun, sunlight, sunAboveAir * skyGain * stage.skyStrength, {}, {}};

    // The first two bands of spherical harmonics, convolved with the cosine (Ramamoorthi and Hanrahan 2001).
    constexpr int count = 256;
    for (int index = 0; index < count; ++index) {
        const vec3 direction = directionAt(360.0f * goldenTurn * static_cast<float>(index),
                                           glm::degrees(std::asin(slotCentre(index, count))));
        const vec3 radiance = shared::skyRadiance(direction, toSun, stage.haze) * (light.skyScale / count);
        for (int channel = 0; channel < 3; ++channel) {
            light.sky.at(channel) += radiance[channel] * vec4(direction, 0.5f);
        }
    }
    const vec4 up(axisY, 1.0f);
    light.onGround = sunlight * (std::max(toSun.y, 0.0f) / pi) +
                     vec3(glm::dot(light.sky[0], up), glm::dot(light.sky[1], up), glm::dot(light.sky[2], up));
    return light;
}

} // namespace understory
