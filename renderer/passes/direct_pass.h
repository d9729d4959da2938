#pragma once

#include "renderer/passes/beam_maps_pass.h"
#include "renderer/passes/surface_pass.h"

namespace understory {

/// The light of the sun and the lamps at each pixel.
struct DirectLight {
    const gl::Texture& irradiance;
    const gl::Texture& radiance; ///< Highlights, and what comes through sheets.
};

class DirectPass {
public:
    DirectLight run(const Frame& frame, const GBuffer& surfaces, const std::deque<BeamMaps>& beams);

private:
    gl::Target target_{GL_RGBA16F, GL_RGBA16F};
};

} // namespace understory
