#include "renderer/stage/camera.h"

#include "renderer/stage/stage.h"

namespace understory {

Params paramsOf(Camera& camera) {
    using enum Unit;
    return {
        {"azimuth",
         &camera.azimuth,
         "Azimuth",
         Degrees,
         {-360, 360},
         {-180, 180},
         "Where the camera stands: 0 is on +Z and 90 on +X."},
        {"elevation",
         &camera.elevation,
         "Elevation",
         Degrees,
         {-90, 90},
         {-30, 89},
         "Its height above the point that it orbits."},
        {"zoom", &camera.zoom, "Zoom", None, {0.02f, 500}, {0.5f, 10}, "At 1 the plant fills the picture."},
        {"panX", &camera.pan.x, "Pan X", None, {-20, 20}, {-1, 1}, "Moves the orbited point, in plant radii."},
        {"panY", &camera.pan.y, "Pan Y", None, {-20, 20}, {-1, 1}, "Moves the orbited point, in plant radii."},
        {"panZ", &camera.pan.z, "Pan Z", None, {-20, 20}, {-1, 1}, "Moves the orbited point, in plant radii."},
    };
}

CameraPose poseOf(const Camera& camera, const Box& subject, float fieldOfView, ivec2 size) {
    const float tangent = std::tan(0.5f * glm::radians(fieldOfView));
    const vec2 halfView(tangent * static_cast<float>(size.x) / static_cast<float>(size.y), tangent);
    const vec3 backward = directionAt(camera.azimuth, camera.elevation);
    const vec3 right = directionAt(camera.azimuth + 90.0f, 0.0f);

    // The subject is taken as a rounded, upright drum, so that the distance holds as the camera goes round.
    const vec3 half = 0.5f * subject.size();
    const float across = std::max(half.x, half.z);
    const float level = glm::length(vec2(backward.x, backward.z));
    const float upright = half.y * level + across * std::abs(backward.y);
    const float tall = glm::mix(upright, glm::length(vec2(half.y * level, across * backward.y)), 0.6f);
    const float fitted = 1.08f * std::max(across / halfView.x, tall / halfView.y) + 0.35f * across;
    const float distance = std::max(fitted, 1e-4f) / camera.zoom;
    return {subject.centre() + camera.pan * subject.radius() + backward * distance,
            {right, glm::cross(backward, right), backward},
            distance,
            halfView};
}

} // namespace understory
