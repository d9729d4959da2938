#pragma once

#include "renderer/passes/beam_maps_pass.h"

namespace understory {

/// Texture-space diffusion (d'Eon and Luebke 2007): draws the hero's irradiance by its UVs, and blurs it once for each
/// Gaussian of its profile. It leaves the result bound for shaders/lib/blurred_irradiance.glsl.
class TextureDiffusionPass {
public:
    void run(const Frame& frame, const std::deque<BeamMaps>& beams);

private:
    void drawStretch(const Frame& frame, const SceneMaterial& hero);
    void blur(const Frame& frame, int level, float deviation);

    std::array<glm::ivec4, shared::GAUSSIAN_COUNT + 1> places_{};
    gl::Buffer placeBlock_;
    gl::Target levels_ = gl::Target::filtered({GL_RGBA16F});
    gl::Target across_ = gl::Target::filtered({GL_RGBA16F});
    gl::Target stretch_ = gl::Target::filtered({GL_RG32F});
};

} // namespace understory
