#include "renderer/beam.h"

#include "renderer/sampling.h"

#include <glm/gtc/matrix_transform.hpp>

namespace understory {
namespace {

int shadowSideOf(const Shot& shot) {
    const Effort& effort = effortOf(shot.quality);
    return std::clamp(roundToInt(effort.shadowScale * static_cast<float>(shot.size.y) / 64.0f) * 64,
                      effort.leastShadowSide, 4096);
}

Beam sized(shared::BeamUniforms uniforms, int shadowSide) {
    uniforms.layerSide = shadowSide / 3;
    return {uniforms, shadowSide};
}

/// A step across `toLight` to this sample's point of a light with a radius of 1.
vec3 acrossLight(const vec3& toLight, int sample) { return vec3(onLight(sample), 0.0f) * alongLight(toLight); }

mat4 lightSpace(const vec3& toLight, const vec3& origin) { return glm::translate(mat4(alongLight(toLight)), -origin); }

void addSun(const Shot& shot, const Daylight& light, const Box& casters, int sample, std::vector<Beam>& beams) {
    const int side = shadowSideOf(shot);
    const vec3 toPoint = glm::normalize(light.toSun + acrossLight(light.toSun, sample) *
                                                          std::tan(0.5f * glm::radians(shot.stage.sunSize)));
    const glm::mat3 turn = alongLight(toPoint);
    vec3 reach(0.0f);
    for (int axis = 0; axis < 3; ++axis) {
        reach += glm::abs(turn[axis]) * (0.51f * casters.size()[axis]);
    }
    reach.z = std::max(reach.z, 0.1f * casters.radius());
    shared::BeamUniforms whole{.worldToLight = lightSpace(toPoint, casters.centre()),
                               .source{light.toSun, 0.0f},
                               .colour{light.sunlight, 0.0f},
                               .cone{axisY, -2.0f},
                               .frustum{std::max(reach.x, reach.y), 0.0f, -reach.z, reach.z},
                               .closeUp{0.0f, 0.0f, 1.0f, 0.0f},
                               .part = shared::WHOLE_SCENE,
                               .isFirst = 1};

    // In a close-up, a second map covers just what is in focus. It grows in steps and moves by whole texels.
    const CameraPose pose = shot.pose();
    const float inView =
        std::exp2(0.5f * std::ceil(2.0f * std::log2(1.3f * pose.distance * glm::length(pose.halfView))));
    if (inView > 0.5f * whole.frustum.x) {
        beams.push_back(sized(whole, side));
        return;
    }
    const float step = 16.0f * inView / static_cast<float>(side);
    const vec3 focus(
        glm::round(vec2(whole.worldToLight * vec4(pose.eye - pose.axes[2] * pose.distance, 1.0f)) / step) * step, 0.0f);
    whole.closeUp = vec4(vec2(focus), inView, 0.0f);
    whole.part = shared::BEYOND_CLOSE_UP;
    shared::BeamUniforms close = whole;
    close.worldToLight = glm::translate(mat4(1.0f), -focus) * whole.worldToLight;
    close.frustum.x = inView;
    close.closeUp = vec4(0.0f, 0.0f, inView, 0.0f);
    close.part = shared::CLOSE_UP;
    close.isFirst = 0;
    beams.insert(beams.end(), {sized(whole, side), sized(close, side)});
}

void addLamp(const Lamp& lamp, const Shot& shot, const Box& casters, int sample, std::vector<Beam>& beams) {
    const Box& subject = shot.subject;
    const vec3 position = positionOf(lamp, subject);
    const vec3 outward = directionAt(lamp.azimuth, lamp.elevation);
    const float size = lamp.size * subject.radius();
    // At a strength of 1 and two radii away, it is about as bright as the sun.
    const float intensity = 12.0f * lamp.strength * shared::square(subject.radius());
    shared::BeamUniforms beam{
        .source{position, 1.0f},
        .colour{vec3(lamp.colour) * intensity, size * size},
        .cone{-outward, lamp.type == LampType::Spot ? std::cos(0.5f * glm::radians(lamp.cone)) : -4.0f},
        .closeUp{0.0f, 0.0f, 1.0f, 0.0f}};
    const vec3 origin = position + acrossLight(outward, sample) * size;
    const float away = glm::distance(origin, casters.centre());
    const float radius = 1.02f * casters.radius();
    if (glm::distance(position, casters.centre()) > 1.2f * radius + size) {
        beam.worldToLight = lightSpace((origin - casters.centre()) / away, origin);
        beam.frustum = {0.0f, radius / std::sqrt(away * away - radius * radius), away - radius, away + radius};
        beams.push_back(sized(beam, shadowSideOf(shot)));
        return;
    }
    beam.part = shared::CUBE_FACE;
    beam.frustum = {0.0f, 1.15f, 0.004f * radius, away + radius};
    for (const vec3& axis : {axisX, axisY, axisZ, -axisX, -axisY, -axisZ}) {
        beam.worldToLight = lightSpace(axis, origin);
        beams.push_back(sized(beam, shadowSideOf(shot) / 2));
    }
}

} // namespace

std::vector<Beam> beamsFor(const Shot& shot, const Daylight& light, const Box& plant, int sample) {
    Box casters = plant.empty() ? shot.subject : plant;
    const float sway = 0.2f * shot.wind() * casters.radius();
    casters = {casters.low - sway, casters.high + sway};
    std::vector<Beam> beams;
    addSun(shot, light, casters, sample, beams);
    for (const Lamp& lamp : shot.stage.lamps) {
        if (shot.view != View::Transmittance && shot.view != View::Trace && lamp.strength > 0.0f) {
            addLamp(lamp, shot, casters, sample, beams);
        }
    }
    return beams;
}

} // namespace understory
