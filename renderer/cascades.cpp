#include "renderer/cascades.h"

#include "renderer/sampling.h"

namespace understory {
namespace {

using shared::CascadeUniforms;

CascadeUniforms withEnds(const Shot& shot, const vec3& toSun, float near) {
    const float far = shot.stage.shadowRange + 12.0f * shot.subject.radius();
    CascadeUniforms cascades{};
    for (int index = 0; index < shared::CASCADES; ++index) {
        const float share = static_cast<float>(index + 1) / shared::CASCADES;
        cascades.ends[index] =
            glm::mix(glm::mix(near, far, share), near * std::pow(far / near, share), shot.stage.cascadeBalance);
    }
    const float scale = 0.5f / (3.0f * far + 100.0f);
    cascades.depthScale = {scale, 0.5f + scale * glm::dot(shot.subject.centre(), toSun), 0.0f, 0.0f};
    return cascades;
}

vec4 mapRound(const Shot& shot, const vec3& toSun, const vec3& centre, float radius) {
    const float width = 2.06f * radius;
    const float texel = width / static_cast<float>(effortOf(shot.quality).cascadeSide);
    return {glm::round(vec2(alongLight(toSun) * centre) / texel) * texel, 1.0f / width, texel};
}

} // namespace

CascadeUniforms slicesOfView(const Shot& shot, const vec3& toSun) {
    CascadeUniforms cascades = withEnds(shot, toSun, 0.5f * shot.subject.radius());
    const CameraPose pose = shot.pose();
    const vec3 forward = -pose.axes[2];
    const float spread = glm::length(pose.halfView);
    cascades.depthPlane = vec4(forward, -glm::dot(forward, pose.eye));
    float start = 0.0f;
    float previousEnd = 0.0f;
    for (int index = 0; index < shared::CASCADES; ++index) {
        const float end = cascades.ends[index];
        const float middle = std::min(0.5f * (start + end) * (1.0f + spread * spread), end);
        cascades.maps[index] =
            mapRound(shot, toSun, pose.eye + forward * middle, std::hypot(end - middle, end * spread));
        start = glm::mix(end, std::exchange(previousEnd, end), shared::CASCADE_BLEND);
    }
    return cascades;
}

CascadeUniforms ringsRoundSubject(const Shot& shot, const vec3& toSun) {
    CascadeUniforms cascades = withEnds(shot, toSun, shot.subject.radius());
    cascades.centre = vec4(shot.subject.centre(), 1.0f);
    for (int index = 0; index < shared::CASCADES; ++index) {
        cascades.maps[index] = mapRound(shot, toSun, shot.subject.centre(), cascades.ends[index]);
    }
    return cascades;
}

} // namespace understory
