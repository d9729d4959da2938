#include "renderer/frame.h"

#include "renderer/stage/daylight.h"

#include <glm/gtc/matrix_transform.hpp>

namespace understory {
namespace {

/// Point `index` of an even sequence in the unit square that starts in its middle. Unlike `steps` do not correlate.
vec2 evenPoint(int index, vec2 steps) { return glm::fract(0.5f + static_cast<float>(index) * steps); }

vec2 inDisc(int index, vec2 steps) {
    const vec2 point = evenPoint(index, steps);
    return index == 0 ? vec2(0.0f) : std::sqrt(point.x) * vec2(std::cos(twoPi * point.y), std::sin(twoPi * point.y));
}

void setCamera(const Shot& shot, int sample, shared::FrameUniforms& uniforms) {
    const CameraPose pose = poseOf(shot.camera, shot.subject, shot.stage.fieldOfView, shot.size);
    const float aperture =
        shot.view == View::Shaded ? 0.1f * shot.stage.depthOfField * pose.distance * pose.halfView.y : 0.0f;
    // A photographer focuses on the near side of the subject.
    const float focus = pose.distance - std::min(0.2f * shot.subject.radius(), 0.08f * pose.distance);
    const vec2 onLens = inDisc(sample, {0.618034f, 0.414214f}) * aperture;
    const vec2 inPixel = (evenPoint(sample, {0.754878f, 0.569840f}) - 0.5f) * 2.4f / vec2(shot.size);
    // Shearing the frustum keeps the plane of focus still as the eye moves over the lens.
    const vec2 shear = inPixel * pose.halfView - onLens / focus;
    const glm::mat3 screenToRay =
        pose.axes * glm::mat3({pose.halfView.x, 0.0f, 0.0f}, {0.0f, pose.halfView.y, 0.0f}, {shear, -1.0f});
    const vec3 eye = pose.eye + pose.axes * vec3(onLens, 0.0f);
    const float near = 0.02f * pose.distance;

    const mat4 toScreen = glm::translate(mat4(glm::inverse(screenToRay)), -eye);
    const mat4 divideByDepth({1, 0, 0, 0}, {0, 1, 0, 0}, {0, 0, 0, 1}, {0, 0, near, 0});
    uniforms.worldToClip = divideByDepth * toScreen;
    uniforms.screenToRay = mat4(screenToRay);
    uniforms.eye = vec4(eye, near);
    uniforms.screen = vec4(shot.size, 0.5f * static_cast<float>(shot.size.y) / pose.halfView.y, 0.0f);
    uniforms.focus = focus;
    uniforms.lensBlur = aperture / focus * uniforms.screen.z;
}

/// Turns the world so that the light travels along z.
glm::mat3 alongLight(const vec3& toSun) {
    return glm::transpose(glm::mat3_cast(frameFrom(anyPerpendicular(toSun), -toSun)));
}

void setProps(const Scene& scene, const Box& subject, const vec3& toSun, shared::FrameUniforms& uniforms) {
    uniforms.propShadowUnit = 5.0f * subject.radius();
    uniforms.worldToPropShadow = glm::translate(mat4(alongLight(toSun) / uniforms.propShadowUnit), -subject.centre());
    for (const auto& prop : scene.props) {
        uniforms.propReach = std::max(uniforms.propReach, prop->strewing.edges(subject.radius()).y);
    }
}

void setShadow(const Box& casters, const vec3& toSun, shared::FrameUniforms& uniforms) {
    const glm::mat3 toLight = alongLight(toSun);
    const vec3 half = 0.5f * casters.size();
    vec3 reach(0.0f);
    for (int axis = 0; axis < 3; ++axis) {
        reach += glm::abs(toLight[axis]) * half[axis];
    }
    const vec3 extent = 2.04f * vec3(vec2(std::max(reach.x, reach.y)), std::max(reach.z, 0.1f * casters.radius()));
    uniforms.worldToShadow = glm::translate(mat4(1.0f), vec3(0.5f)) * glm::scale(mat4(1.0f), 1.0f / extent) *
                             glm::translate(mat4(toLight), -casters.centre());
    uniforms.shadow = vec4(extent.x / shadowMapSize, extent.z, shadowMapSize, 0.0f);
}

} // namespace

shared::FrameUniforms uniformsFor(const Shot& shot, const GpuScene& scene, int sample) {
    shared::FrameUniforms uniforms{};
    const Stage& stage = shot.stage;
    setCamera(shot, sample, uniforms);

    const Daylight light = daylightOf(stage);
    const vec2 onSun = inDisc(sample, {0.819173f, 0.671044f}) * std::tan(0.5f * glm::radians(stage.sunSize));
    const vec3 side = anyPerpendicular(light.toSun);
    const Box& bounds = scene.scene().mesh->bounds;
    setShadow(bounds.empty() ? shot.subject : bounds,
              glm::normalize(light.toSun + side * onSun.x + glm::cross(light.toSun, side) * onSun.y), uniforms);
    setProps(scene.scene(), shot.subject, light.toSun, uniforms);
    uniforms.canopy = stage.canopy;
    uniforms.clouds = stage.clouds;
    uniforms.toSun = vec4(light.toSun, stage.haze);
    uniforms.sunlight = vec4(light.sunlight, light.skyScale);
    uniforms.skyRed = light.sky[0];
    uniforms.skyGreen = light.sky[1];
    uniforms.skyBlue = light.sky[2];
    uniforms.groundLight = vec4(scene.groundColour() * light.onGround, 0.0f);
    uniforms.foliageLight = vec4(scene.foliageColour() * (0.35f * light.onGround + 0.06f * light.sunlight), 0.0f);

    const SkyOcclusion& volume = *scene.scene().skyOcclusion;
    uniforms.volumeLow = vec4(volume.low, volume.voxelSize);
    uniforms.volumeScale = vec4(1.0f / (vec3(volume.size) * volume.voxelSize), 0.0f);
    const float radius = shot.subject.radius();
    uniforms.fog = vec4(stage.fog / radius, 1.0f / (stage.fogHeight * radius), stage.fogAnisotropy, 0.0f);
    uniforms.subjectRadius = radius;
    uniforms.exposure = 1.75f * std::exp2(stage.exposure);
    // Over many samples, a changing cut-off adds up to the true coverage, and sharper mips to the true detail.
    uniforms.alphaCutoff = 0.1f + 0.8f * evenPoint(sample, vec2(0.381966f)).x;
    uniforms.mipBias = sample == 0 ? 0.0f : -1.2f + 0.5f * evenPoint(sample, vec2(0.302776f)).x;
    uniforms.treeline = std::sin(glm::radians(stage.treeline));
    uniforms.sampleIndex = sample;
    uniforms.view = static_cast<int>(shot.view);
    return uniforms;
}

} // namespace understory
