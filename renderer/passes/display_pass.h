#pragma once

#include "renderer/frame.h"

#include <deque>

namespace understory {

/// Adds bloom to the radiance, and tone-maps it.
class DisplayPass {
public:
    /// A destination of another size gets the picture scaled to fit.
    void run(const Frame& frame, const gl::Texture& radiance, const gl::Texture& blurRadius,
             const gl::Destination& destination);

private:
    const gl::Texture& spread(const Frame& frame, const gl::Texture& radiance);

    std::deque<gl::Target> pyramid_;
    gl::Target unscaled_{GL_RGBA8};
};

} // namespace understory
