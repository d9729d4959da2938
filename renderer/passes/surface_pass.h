#pragma once

#include "renderer/frame.h"

namespace understory {

/// The surface that each pixel sees, laid out as in shaders/lib/gbuffer.glsl.
struct GBuffer {
    const gl::Target& textures;

    void bind() const {
        for (GLuint unit = 0; unit < 6; ++unit) {
            textures[unit].bind(unit);
        }
    }
};

class SurfacePass {
public:
    GBuffer run(const Frame& frame);

private:
    gl::Target target_{GL_RGBA8, GL_RGBA16, GL_RGBA8, GL_RGBA8, GL_RGBA16, GL_DEPTH_COMPONENT32F};
};

} // namespace understory
