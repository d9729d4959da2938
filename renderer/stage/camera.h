#pragma once

#include "generator/core/param.h"

namespace understory {

/// A camera that orbits its subject. At zoom 1 with no pan, the subject fills the picture.
struct Camera {
    float azimuth = 0.0f;
    float elevation = 12.0f;
    float zoom = 1.0f;
    vec3 pan{0.0f}; ///< From the subject's centre to the point that is orbited, in subject radii.

    bool operator==(const Camera&) const = default;
};

Params paramsOf(Camera& camera);

struct CameraPose {
    vec3 eye;
    glm::mat3 axes; ///< Right, up and backward.
    float distance; ///< To the point that is orbited.
    vec2 halfView;  ///< The tangents of half the field of view.
};

CameraPose poseOf(const Camera& camera, const Box& subject, float fieldOfView, ivec2 size);

} // namespace understory
