#include "renderer/stage/daylight.h"

namespace understory {

vec2 sunAnglesOf(const Stage& stage) {
    if (!stage.clock || !stage.environment.empty()) {
        return {stage.sunAzimuth, stage.sunElevation};
    }
    const vec2 hourAngle = onCircle((stage.hour - 12.0f) / 24.0f);
    const float southAndUp = hourAngle.x * std::sqrt(0.5f);
    return {std::remainder(stage.sunAzimuth - glm::degrees(std::atan2(hourAngle.y, southAndUp)), 360.0f),
            glm::degrees(std::asin(southAndUp))};
}

void holdSun(Stage& stage) {
    const vec2 angles = sunAnglesOf(stage);
    stage.sunAzimuth = angles.x;
    stage.sunElevation = angles.y;
    stage.clock = false;
}

Weather weatherOf(const Stage& stage) { return {sunAnglesOf(stage).y, stage.haze, stage.overcast}; }

Daylight daylightOf(const Stage& stage, const Sky& sky) {
    const float azimuth =
        sunAnglesOf(stage).x + (stage.environment.empty() && weatherOf(stage).isNight() ? 180.0f : 0.0f);
    Daylight light{
        directionAt(azimuth, sky.sunElevation), onCircle(azimuth / 360.0f), sky.sunlight * stage.sunStrength, {}, {}};
    // Leaves overhead take away part of the sky's light, and turn the rest green.
    const vec3 underCanopy = glm::mix(vec3(1.0f), vec3(0.8f, 0.78f, 0.3f), stage.canopy);
    const quat turn = glm::angleAxis(glm::radians(azimuth), axisY);
    for (int channel = 0; channel < 3; ++channel) {
        const vec4 own(sky.irradiance.at(channel));
        light.sky.at(channel) = vec4(turn * vec3(own), own.w) * (stage.skyStrength * underCanopy[channel]);
        light.onGround[channel] = light.sunlight[channel] * std::max(light.toSun.y, 0.0f) / pi +
                                  glm::dot(light.sky.at(channel), vec4(axisY, 1.0f));
    }
    return light;
}

} // namespace understory
