#include "app/editor/navigation.h"

#include "renderer/stage/daylight.h"

namespace understory {
namespace {

constexpr float degreesPerHeight = 200.0f;

/// Keeps what is dragged within the ranges that a file may hold.
template <class Settings>
Settings clamped(Settings settings) {
    for (const Param& param : paramsOf(settings)) {
        if (float* const* value = std::get_if<float*>(&param.member)) {
            **value = std::clamp(**value, param.hard.low, param.hard.high);
        }
    }
    return settings;
}

} // namespace

Camera orbited(Camera camera, vec2 drag) {
    camera.azimuth = std::remainder(camera.azimuth - degreesPerHeight * drag.x, 360.0f);
    camera.elevation += degreesPerHeight * drag.y;
    return clamped(camera);
}

Camera panned(const Shot& shot, vec2 drag) {
    const CameraPose pose = poseOf(shot.camera, shot.subject, shot.stage.fieldOfView, shot.size);
    Camera camera = shot.camera;
    camera.pan +=
        pose.axes * vec3(-drag.x, drag.y, 0.0f) * (2.0f * pose.halfView.y * pose.distance / shot.subject.radius());
    return clamped(camera);
}

Camera zoomed(Camera camera, float steps) {
    camera.zoom *= std::pow(7.0f / 6.0f, steps);
    return clamped(camera);
}

void dragLamp(Lamp& lamp, vec2 drag) {
    lamp.azimuth = std::remainder(lamp.azimuth + degreesPerHeight * drag.x, 360.0f);
    lamp.elevation -= 0.5f * degreesPerHeight * drag.y;
    lamp = clamped(lamp);
}

void dragSun(Stage& stage, vec2 drag) {
    holdSun(stage);
    // Once it is night, it is the moon that is seen to rise and set.
    const float up = weatherOf(stage).isNight() ? -1.0f : 1.0f;
    stage.sunAzimuth = std::remainder(stage.sunAzimuth + degreesPerHeight * drag.x, 360.0f);
    stage.sunElevation =
        up * std::clamp(up * stage.sunElevation - 0.5f * degreesPerHeight * drag.y, up > 0.0f ? 1.0f : 6.0f, 90.0f);
}

} // namespace understory
