#pragma once

#include "renderer/frame.h"

namespace understory {

/// The depth of the props as the sun sees it, in one map that is finest at the plant and reaches the horizon.
/// It leaves the map bound for shaders/lib/surroundings.glsl.
class PropShadowPass {
public:
    void run(const Frame& frame);

private:
    void draw(const Frame& frame);

    gl::Target target_{GL_DEPTH_COMPONENT32F};
    mat4 drawnWith_{0.0f};
    std::vector<std::shared_ptr<const Prop>> drawn_;
};

} // namespace understory
