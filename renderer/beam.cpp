#include "renderer/beam.h"

#include "renderer/sampling.h"
#include "renderer/stage/daylight.h"

#include <glm/gtc/matrix_transform.hpp>

namespace understory {
namespace {

constexpr int sunMapSize = shared::SHADOW_MAP_SIZE;

/// A step across `toLight` to this sample's point of a light with a radius of 1.
vec3 acrossLight(const vec3& toLight, int sample) {
    return vec3(inDisc(sample, {0.819173f, 0.671044f}), 0.0f) * alongLight(toLight);
}

mat4 lightSpace(const vec3& toLight, const vec3& origin) { return glm::translate(mat4(alongLight(toLight)), -origin); }

void addSun(const Shot& shot, const Box& casters, int sample, std::vector<Beam>& beams) {
    const Daylight light = daylightOf(shot.stage);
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

    // In a close-up, a second map covers just what is in focus.
    const CameraPose pose = poseOf(shot.camera, shot.subject, shot.stage.fieldOfView, shot.size);
    const float inView = 1.5f * pose.distance * glm::length(pose.halfView);
    if (inView > 0.5f * whole.frustum.x) {
        beams.push_back({whole, sunMapSize});
        return;
    }
    const vec3 focus(vec2(whole.worldToLight * vec4(pose.eye - pose.axes[2] * pose.distance, 1.0f)), 0.0f);
    whole.closeUp = vec4(vec2(focus), inView, 0.0f);
    whole.part = shared::BEYOND_CLOSE_UP;
    shared::BeamUniforms close = whole;
    close.worldToLight = glm::translate(mat4(1.0f), -focus) * whole.worldToLight;
    close.frustum.x = inView;
    close.closeUp = vec4(0.0f, 0.0f, inView, 0.0f);
    close.part = shared::CLOSE_UP;
    close.isFirst = 0;
    beams.insert(beams.end(), {{whole, sunMapSize}, {close, sunMapSize}});
}

void addLamp(const Lamp& lamp, const Box& subject, const Box& casters, int sample, std::vector<Beam>& beams) {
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
        beams.push_back({beam, sunMapSize});
        return;
    }
    beam.part = shared::CUBE_FACE;
    beam.frustum = {0.0f, 1.15f, 0.004f * radius, away + radius};
    for (const vec3& axis : {axisX, axisY, axisZ, -axisX, -axisY, -axisZ}) {
        beam.worldToLight = lightSpace(axis, origin);
        beams.push_back({beam, sunMapSize / 2});
    }
}

} // namespace

std::vector<Beam> beamsFor(const Shot& shot, const Box& casters, int sample) {
    std::vector<Beam> beams;
    addSun(shot, casters, sample, beams);
    for (const Lamp& lamp : shot.stage.lamps) {
        if (shot.view != View::Transmittance && shot.view != View::Trace && lamp.strength > 0.0f) {
            addLamp(lamp, shot.subject, casters, sample, beams);
        }
    }
    return beams;
}

} // namespace understory
