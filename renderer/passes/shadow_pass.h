#pragma once

#include "renderer/frame.h"

namespace understory {

/// The depth of the plant as the sun sees it.
class ShadowPass {
public:
    const gl::Texture& run(const Frame& frame);
    /// Makes the next run draw, though the sun has not moved.
    void invalidate() { drawnWith_ = mat4(0.0f); }

private:
    gl::Target target_{GL_DEPTH_COMPONENT32F};
    mat4 drawnWith_{0.0f};
};

/// The depth of the props as the sun sees it, in one map that is finest at the plant and reaches the horizon.
class PropShadowPass {
public:
    const gl::Texture& run(const Frame& frame);

private:
    gl::Target target_{GL_DEPTH_COMPONENT32F};
    mat4 drawnWith_{0.0f};
    std::vector<std::shared_ptr<const Prop>> drawn_;
};

} // namespace understory
