#include "renderer/frame.h"

#include "renderer/sampling.h"
#include "renderer/stage/daylight.h"

#include <glm/gtc/matrix_transform.hpp>

namespace understory {
namespace {

void setCamera(const Shot& shot, int sample, shared::FrameUniforms& uniforms) {
    const CameraPose pose = poseOf(shot.camera, shot.subject, shot.stage.fieldOfView, shot.size);
    const float aperture =
        isPicture(shot.view) ? 0.1f * shot.stage.depthOfField * pose.distance * pose.halfView.y : 0.0f;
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

void setProps(const Scene& scene, const Box& subject, const vec3& toSun, shared::FrameUniforms& uniforms) {
    uniforms.propShadowUnit = 5.0f * subject.radius();
    uniforms.worldToPropShadow = glm::translate(mat4(alongLight(toSun) / uniforms.propShadowUnit), -subject.centre());
    for (const auto& prop : scene.props) {
        uniforms.propReach = std::max(uniforms.propReach, prop->strewing.edges(subject.radius()).y);
    }
}

void setLamps(const Shot& shot, shared::FrameUniforms& uniforms) {
    for (const Lamp& lamp : shot.stage.lamps) {
        uniforms.lampPlaces[uniforms.lampCount] =
            vec4(positionOf(lamp, shot.subject), lamp.size * shot.subject.radius());
        uniforms.lampColours[uniforms.lampCount++] = lamp.colour * std::min(lamp.strength, 1.0f);
    }
}

} // namespace

std::vector<std::string> Frame::features() const {
    const Scene& drawn = scene.scene();
    std::vector<std::string> defines;
    for (const auto& [define, applies] : {std::pair{"CHANNEL_VIEW", !isPicture(shot.view)},
                                          {"CLOUDS", shot.stage.clouds > 0.0f},
                                          {"CANOPY", shot.stage.canopy > 0.0f},
                                          {"SOLIDS", drawn.hasSolids()},
                                          {"PROFILES", drawn.hasProfiles()},
                                          {"INSIDE", drawn.hasSolids() || drawn.hasProfiles()},
                                          {"HERO", std::ranges::any_of(drawn.materials, &SceneMaterial::isHero)}}) {
        if (applies) {
            defines.emplace_back(define);
        }
    }
    return defines;
}

std::vector<std::string> Frame::featuresWith(std::string define) const {
    std::vector<std::string> defines = features();
    defines.push_back(std::move(define));
    return defines;
}

shared::FrameUniforms uniformsFor(const Shot& shot, const GpuScene& scene, int sample) {
    shared::FrameUniforms uniforms{};
    const Stage& stage = shot.stage;
    setCamera(shot, sample, uniforms);

    const Daylight light = daylightOf(stage);
    setLamps(shot, uniforms);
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
