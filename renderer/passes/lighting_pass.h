#pragma once

#include "renderer/passes/coarse_buffer.h"
#include "renderer/passes/direct_pass.h"

namespace understory {

/// Lights the surfaces, sky and fog, and keeps the mean radiance of the samples so far. A side view keeps only the
/// last.
class LightingPass {
public:
    /// What a view goes without is null.
    struct Inputs {
        const GBuffer& surfaces;
        const DirectLight& direct;
        const gl::Texture* fromInside;
        const CoarseBuffer* occlusion;
        const CoarseBuffer* fog;
        const gl::Texture* reflection;
        const gl::Texture* refraction;
    };

    const gl::Texture& run(const Frame& frame, const Inputs& inputs);
    [[nodiscard]] const gl::Texture& radiance() const { return mean_[0]; }

    /// The mean radius, in pixels, that the lens spreads each pixel over.
    [[nodiscard]] const gl::Texture& blurRadius() const { return mean_[1]; }

private:
    gl::Target mean_ = gl::Target::filtered({GL_RGBA32F, GL_R32F});
};

} // namespace understory
