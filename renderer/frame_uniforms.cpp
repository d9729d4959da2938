#include "renderer/frame_uniforms.h"

#include "renderer/sampling.h"

#include <glm/gtc/matrix_transform.hpp>

namespace understory {
namespace {

using shared::FrameUniforms;

float apertureOf(const Shot& shot, const CameraPose& pose) {
    // The same lens blurs less the further off it is focused.
    const float fitted = shot.stage.depthOfField * std::min(std::pow(0.14f / shot.subject.radius(), 0.45f), 1.0f);
    return isPicture(shot.view) ? 0.1f * fitted * pose.distance * pose.halfView.y : 0.0f;
}

void setCamera(const Frame& frame, int sample, FrameUniforms& uniforms) {
    const Shot& shot = frame.shot;
    const CameraPose pose = shot.pose();
    const float aperture = apertureOf(shot, pose);
    // A photographer focuses on the near side of the subject.
    const float focus = pose.distance - std::min(0.2f * shot.subject.radius(), 0.08f * pose.distance);
    const vec2 onLens = inDisc(sample, {0.618034f, 0.414214f}) * aperture;
    const vec2 inPixel = (evenPoint(sample, {0.754878f, 0.569840f}) - 0.5f) * 2.4f / vec2(shot.size);
    // Shearing the frustum keeps the plane of focus still as the eye moves over the lens.
    const vec2 shear = inPixel * pose.halfView - onLens / focus;
    glm::mat3 screenToRay =
        pose.axes * glm::mat3({pose.halfView.x, 0.0f, 0.0f}, {0.0f, pose.halfView.y, 0.0f}, {shear, -1.0f});
    vec3 eye = pose.eye + pose.axes * vec3(onLens, 0.0f);
    if (frame.lookout == Lookout::Reflection) {
        screenToRay = glm::mat3(axisX, -axisY, axisZ) * screenToRay;
        eye.y = 2.0f * frame.landscape.land().numbers().waterLevel - eye.y;
    }
    const float near = 0.02f * std::min(pose.distance, shot.subject.radius());

    const mat4 toScreen = glm::translate(mat4(glm::inverse(screenToRay)), -eye);
    const mat4 divideByDepth({1, 0, 0, 0}, {0, 1, 0, 0}, {0, 0, 0, 1}, {0, 0, near, 0});
    uniforms.worldToClip = divideByDepth * toScreen;
    uniforms.screenToRay = mat4(screenToRay);
    uniforms.eye = vec4(eye, near);
    uniforms.screen = vec4(frame.size(), 0.5f * static_cast<float>(frame.size().y) / pose.halfView.y, 0.0f);
    uniforms.focus = focus;
    uniforms.lensBlur = aperture / focus * uniforms.screen.z;
}

void setLight(const Frame& frame, int sample, FrameUniforms& uniforms) {
    const Stage& stage = frame.shot.stage;
    const Daylight& light = frame.daylight;
    uniforms.worldToSun = mat4(alongLight(light.toSun));
    uniforms.toSun = vec4(light.toSun, 0.0f);
    uniforms.sunlight = vec4(light.sunlight, stage.skyStrength);
    uniforms.sunTurn = vec4(light.turn, onLight(sample) * std::tan(0.5f * glm::radians(stage.sunSize)));
    uniforms.skyRed = light.sky[0];
    uniforms.skyGreen = light.sky[1];
    uniforms.skyBlue = light.sky[2];
    uniforms.night = shared::ramp(-4.0f, -10.0f, sunAnglesOf(stage).y) * (1.0f - stage.overcast);
    uniforms.groundColour =
        vec4(frame.scene.groundColour(), std::holds_alternative<FleshPaint>(stage.ground.recipe) ? 0.0f : 1.0f);
    uniforms.groundLight = vec4(frame.scene.groundColour() * light.onGround, 0.0f);
    uniforms.foliageLight = vec4(frame.scene.foliageColour() * (0.35f * light.onGround + 0.06f * light.sunlight), 0.0f);
    for (const Lamp& lamp : stage.lamps) {
        uniforms.lampPlaces[uniforms.lampCount] =
            vec4(positionOf(lamp, frame.shot.subject), lamp.size * uniforms.subject.w);
        uniforms.lampColours[uniforms.lampCount++] = lamp.colour * std::min(lamp.strength, 1.0f);
    }
    const SkyOcclusion& volume = *frame.scene.scene().skyOcclusion;
    uniforms.volumeLow = vec4(volume.low, volume.voxelSize);
    uniforms.volumeScale = vec4(1.0f / (vec3(volume.size) * volume.voxelSize), 0.0f);
}

void setAir(const Frame& frame, FrameUniforms& uniforms) {
    const Stage& stage = frame.shot.stage;
    const float radius = frame.shot.subject.radius();
    const float scale = std::max(radius, stage.fogScale);
    uniforms.fog = {stage.fog / scale, 1.0f / (stage.fogHeight * scale),
                    stage.fogPhase == FogPhase::Rayleigh ? 0.0f : stage.fogAnisotropy,
                    frame.shot.pose().distance + std::max(2.0f * scale, 20.0f)};
    uniforms.fogPhase = static_cast<int>(stage.fogPhase);
    uniforms.air = vec4(stage.air * airExtinction(stage.haze), 0.0f);
    if (stage.sweep) {
        uniforms.air = vec4(vec3(0.3f / radius), frame.shot.pose().distance + radius);
    }
    const vec3 downwind = -directionAt(stage.windAzimuth, 0.0f);
    uniforms.wind = {downwind.x, downwind.z, frame.shot.wind(), frame.shot.time};
    // A plant on its own is cut off where the ground would be.
    uniforms.water = {frame.shot.isTransparent ? 0.0f : frame.landscape.land().numbers().waterLevel,
                      stage.terrain.waves, stage.terrain.murk, frame.lookout == Lookout::Refraction ? -1.0f : 1.0f};
    uniforms.canopy = stage.canopy;
    uniforms.clouds = stage.clouds;
    uniforms.treeline = std::sin(glm::radians(stage.treeline));
    uniforms.woodsSetBack =
        std::max(radius * (6.0f + 0.5f / (uniforms.treeline + 0.005f)), 1.1f * frame.landscape.reach());
}

void setShading(const Frame& frame, int sample, FrameUniforms& uniforms) {
    const Stage& stage = frame.shot.stage;
    const Effort& effort = frame.effort();
    uniforms.alphaPhase = evenPoint(sample, vec2(0.381966f)).x;
    // Over many samples, sharper mips add up to the true detail.
    uniforms.mipBias = sample == 0 ? 0.0f : -1.2f + 0.5f * evenPoint(sample, vec2(0.302776f)).x;
    uniforms.fogDivisor = effort.fogDivisor;
    uniforms.fogSteps = effort.fogSteps;
    uniforms.occlusionRays = effort.occlusionRays;
    uniforms.parallaxSteps = effort.parallaxSteps;
    uniforms.occlusionReach = stage.occlusionReach;
    uniforms.bounce = stage.bounce;
    uniforms.parallax = stage.parallax;
    // A panorama is shown as bright as it was saved.
    uniforms.exposure = (frame.scene.scene().environment ? 1.0f : 1.75f) * std::exp2(stage.exposure);
    uniforms.toneMap = static_cast<int>(stage.toneMap);
    uniforms.contrast = stage.contrast;
    uniforms.bloom = stage.bloom;
}

} // namespace

FrameUniforms uniformsFor(const Frame& frame, int sample) {
    FrameUniforms uniforms{};
    uniforms.subject = vec4(frame.shot.subject.centre(), frame.shot.subject.radius());
    uniforms.sampleIndex = sample;
    uniforms.view = static_cast<int>(frame.shot.view);
    setCamera(frame, sample, uniforms);
    setLight(frame, sample, uniforms);
    setAir(frame, uniforms);
    setShading(frame, sample, uniforms);
    return uniforms;
}

} // namespace understory
