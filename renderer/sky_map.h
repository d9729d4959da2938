#pragma once

#include "renderer/gl/objects.h"
#include "renderer/scene.h"
#include "renderer/stage/daylight.h"

namespace understory {

/// The scene's environment, or else the sky in the stage's weather, which is worked out when that changes.
class SkyMap {
public:
    /// It leaves the map bound for shaders/lib/sky.glsl.
    Daylight fit(const Scene& scene, const Stage& stage);

private:
    std::optional<Weather> weather_;
    std::shared_ptr<const Sky> computed_;
    std::shared_ptr<const Sky> uploaded_;
    gl::Texture texture_;
};

} // namespace understory
