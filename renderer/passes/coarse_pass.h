#pragma once

#include "renderer/passes/beam_maps_pass.h"
#include "renderer/passes/surface_pass.h"

namespace understory {

/// Runs a dithered shader at half resolution, then smooths the dither away without crossing steps in depth.
/// The result is read with `upsample` from shaders/lib/coarse.glsl.
class CoarsePass {
public:
    CoarsePass(std::string_view name, std::string fragment) : name_(name), fragment_(std::move(fragment)) {}

    const gl::Texture& run(const Frame& frame, const GBuffer& surfaces, const BeamMaps& sun);

private:
    std::string_view name_;
    std::string fragment_;
    gl::Target result_{GL_RG32F};
    gl::Target between_{GL_RG32F};
};

} // namespace understory
