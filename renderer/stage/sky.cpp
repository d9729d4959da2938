#include "renderer/stage/sky.h"

#include "generator/core/parallel.h"

namespace understory {
namespace {

/// The inverse of `inSkyMap`.
vec3 directionInSkyMap(vec2 place) {
    const vec2 centred = 2.0f * place - 1.0f;
    const float up = 1.0f - std::abs(centred.x) - std::abs(centred.y);
    const vec2 level = up >= 0.0f ? centred : glm::sign(centred) * (1.0f - glm::abs(vec2(centred.y, centred.x)));
    // The direction is (level × s, up² × s²), and has a length of 1.
    const float flat = glm::dot(level, level);
    const float scaleSquared = 2.0f / (flat + std::sqrt(flat * flat + 4.0f * up * up * up * up));
    return {level.x * std::sqrt(scaleSquared), up * std::abs(up) * scaleSquared, level.y * std::sqrt(scaleSquared)};
}

} // namespace

void Sky::paint(int texels, const std::function<vec3(const vec3&)>& radianceToward) {
    side = texels;
    radiance.resize(static_cast<std::size_t>(side) * side);
    parallelFor(side, 4, [&](int y) {
        for (int x = 0; x < side; ++x) {
            radiance[y * side + x] =
                vec4(radianceToward(directionInSkyMap({slotCentre(x, side), slotCentre(y, side)})), 1.0f);
        }
    });
}

// The first two bands of spherical harmonics, convolved with the cosine (Ramamoorthi and Hanrahan 2001).
void Sky::gather(const vec3& direction, const vec3& light, float steradians) {
    for (int channel = 0; channel < 3; ++channel) {
        irradiance.at(channel) += (light[channel] * steradians / twoPi) * vec4(direction, 0.5f);
    }
}

} // namespace understory
