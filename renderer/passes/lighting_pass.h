#pragma once

#include "renderer/passes/direct_pass.h"

namespace understory {

/// Lights the surfaces, sky and fog, and keeps the mean radiance of the samples so far.
class LightingPass {
public:
    struct Inputs {
        const GBuffer& surfaces;
        const DirectLight& direct;
        const gl::Texture& fromInside;
        const gl::Texture& occlusion;
        const gl::Texture& sunlitFog;
    };

    const gl::Texture& run(const Frame& frame, const Inputs& inputs);
    [[nodiscard]] const gl::Texture& radiance() const { return mean_[0]; }

    /// The mean radius, in pixels, that the lens spreads each pixel over.
    [[nodiscard]] const gl::Texture& blurRadius() const { return mean_[1]; }

private:
    gl::Target mean_{GL_RGBA32F, GL_R32F};
};

} // namespace understory
