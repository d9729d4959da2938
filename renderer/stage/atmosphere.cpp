#include "renderer/stage/atmosphere.h"

#include "renderer/stage/stage.h"
#include "shaders/shared/atmosphere.glsl"

namespace understory {
namespace {

// Lengths are kilometres. Optical depths are for the whole way straight up.
constexpr float earthRadius = 6360.0f;
constexpr float airHeight = 8.0f;
constexpr float aerosolHeight = 1.2f;
const vec3 rayleighDepth{0.046f, 0.108f, 0.265f};
const vec3 ozoneDepth{0.012f, 0.02f, 0.001f};

float aerosolDepth(float haze) { return 0.01f + 0.25f * haze; }

/// How many times the air over the ground a ray passes on its way out: Schüler's 2012 fit of Chapman's function.
float airMass(float altitude, float up, float scaleHeight) {
    const float radius = (earthRadius + altitude) / scaleHeight;
    const float level = std::sqrt(0.5f * pi * radius);
    const float outward = shared::exp(-altitude / scaleHeight) * level / ((level - 1.0f) * std::abs(up) + 1.0f);
    if (up >= 0.0f) {
        return outward;
    }
    const float lowest = radius * std::sqrt(1.0f - up * up) - earthRadius / scaleHeight;
    return 2.0f * level * shared::exp(std::min(-lowest, 20.0f)) - outward;
}

vec3 sunlightAt(float altitude, float sunUp, float haze) {
    // Half of what the aerosol scatters goes on so nearly straight that it still counts as sunlight.
    return shared::exp(-(rayleighDepth + ozoneDepth) * airMass(altitude, sunUp, airHeight) -
                       0.5f * aerosolDepth(haze) * airMass(altitude, sunUp, aerosolHeight));
}

/// Under a sun of unit irradiance. Light that has scattered more than once is an even glow.
vec3 scatteredToward(vec3 direction, const vec3& toSun, float haze) {
    constexpr int steps = 14;
    direction = normalizeOr(vec3(direction.x, std::max(direction.y, 0.0f), direction.z), axisX);
    const float mu = glm::dot(direction, toSun);
    const vec2 phases(shared::miePhase(mu, 0.0f), shared::miePhase(mu, 0.68f));
    const vec3 glow = vec3(0.034f, 0.048f, 0.07f) * std::sqrt(std::max(toSun.y, 0.0f) + 0.02f) *
                      shared::exp(38.0f * std::min(toSun.y, 0.0f));
    const float dip = earthRadius * direction.y;
    const float length = std::sqrt(dip * dip + 2.0f * earthRadius * 6.0f * airHeight) - dip;
    vec3 sum(0.0f);
    vec3 seen(1.0f);
    for (int step = 0; step < steps; ++step) {
        const float along = slotCentre(step, steps);
        const float stride = 2.0f * along * length / steps;
        const vec3 place = axisY * earthRadius + direction * (along * along * length);
        const float altitude = glm::length(place) - earthRadius;
        const vec3 air = rayleighDepth * (shared::exp(-altitude / airHeight) * stride / airHeight);
        const float aerosol = aerosolDepth(haze) * shared::exp(-altitude / aerosolHeight) * stride / aerosolHeight;
        const vec3 passing = shared::exp(-air - aerosol);
        const vec3 sunlight = sunlightAt(altitude, glm::dot(glm::normalize(place), toSun), haze);
        sum += seen * (1.0f - passing) * (sunlight * (air * phases.x + aerosol * phases.y) / (air + aerosol) + glow);
        seen *= passing;
    }
    return sum;
}

} // namespace

Sky skyIn(const Weather& weather) {
    constexpr float sunAboveAir = 4.0f;
    // Distant clouds and land, which this sky lacks, make real shade brighter than a clear sky alone would.
    constexpr float skyGain = 1.3f;
    const float dusk = std::max(-weather.sunElevation, 0.0f);
    const float sun = sunAboveAir * glm::mix(1.0f, 2.5f, shared::ramp(6.0f, 0.0f, weather.sunElevation)) *
                      std::exp(0.68f * std::min(dusk, 7.0f));
    const vec3 moon = vec3(0.16f, 0.23f, 0.36f) * shared::ramp(4.0f, 6.5f, dusk);
    const vec3 toSun = directionAt(weather.isNight() ? 180.0f : 0.0f, weather.sunElevation);
    // Cloud is brightest overhead (Moon and Spencer 1942), though less so over bright ground.
    const float cloud = 0.55f * std::sqrt(std::max(toSun.y, 0.0f) + 0.02f) * std::exp(-0.3f * dusk) + 0.01f;
    const auto radianceToward = [&](const vec3& direction) {
        vec3 clear = dusk < 20.0f ? sun * scatteredToward(direction, toSun, weather.haze) : vec3(0.0f);
        clear += weather.isNight() ? 0.6f * moon * scatteredToward(direction, -toSun, weather.haze) : vec3(0.0f);
        return glm::mix(skyGain * clear, vec3(cloud * (0.7f + 0.45f * std::max(direction.y, 0.0f))), weather.overcast);
    };

    Sky sky{.sunElevation = weather.isNight() ? dusk : weather.sunElevation};
    sky.paint(96, radianceToward);
    constexpr int count = 256;
    for (int index = 0; index < count; ++index) {
        const vec3 direction = directionAt(360.0f * goldenTurn * static_cast<float>(index),
                                           glm::degrees(std::asin(slotCentre(index, count))));
        sky.gather(direction, radianceToward(direction), twoPi / count);
    }
    const vec3 through = sunlightAt(0.0f, std::sin(glm::radians(sky.sunElevation)), weather.haze);
    // A camera's white balance takes out part of the sun's warmth.
    sky.sunlight = glm::mix(through, vec3(shared::luminance(through)), 0.3f + 0.7f * weather.overcast) *
                   (weather.isNight() ? moon : vec3(sunAboveAir));
    return sky;
}

vec3 airExtinction(float haze) { return 0.001f * (rayleighDepth / airHeight + aerosolDepth(haze) / aerosolHeight); }

} // namespace understory
