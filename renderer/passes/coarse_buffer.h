#pragma once

#include "renderer/frame.h"

namespace understory {

/// Somewhere for a dithered shader to draw at a fraction of the picture's size, as shaders/lib/coarse.glsl describes.
class CoarseBuffer {
public:
    gl::Destination sized(const Frame& frame, int divisor) {
        return drawn_.sized((frame.size() + divisor - 1) / divisor);
    }
    /// Smooths the dither away without crossing steps in depth.
    void blur(const Frame& frame, std::string_view passName);
    void bind(GLuint values, GLuint depths) const;

private:
    gl::Target drawn_{GL_RGBA16F, GL_R32F};
    gl::Target across_{GL_RGBA16F};
    gl::Target smooth_{GL_RGBA16F};
};

} // namespace understory
