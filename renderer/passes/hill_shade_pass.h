#pragma once

#include "renderer/frame.h"

namespace understory {

/// The shadows of the hills, which reach much further than the cascades. It leaves them bound for
/// shaders/lib/surroundings.glsl.
class HillShadePass {
public:
    void run(const Frame& frame);

private:
    gl::Target heights_ = gl::Target::filtered({GL_R32F});
    std::pair<vec3, std::uint64_t> drawnFor_{};
};

} // namespace understory
