#pragma once

#include "renderer/passes/direct_pass.h"

namespace understory {

/// The direct light that comes out of solids and of tissues with a profile. A view without any gets nothing.
class SubsurfacePass {
public:
    const gl::Texture* run(const Frame& frame, const GBuffer& surfaces, const std::deque<BeamMaps>& beams,
                           const DirectLight& direct);

private:
    void cross(const Frame& frame, const GBuffer& surfaces, const std::deque<BeamMaps>& beams);

    gl::Target crossing_{GL_RGBA16F};
    gl::Target result_{GL_RGBA16F};
};

} // namespace understory
