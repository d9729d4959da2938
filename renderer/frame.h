#pragma once

#include "renderer/gl/program.h"
#include "renderer/gpu_scene.h"
#include "renderer/pass_times.h"
#include "renderer/shot.h"
#include "shaders/shared/frame.glsl"

namespace understory {

/// What every pass is given.
struct Frame {
    const Shot& shot;
    const GpuScene& scene;
    const shared::FrameUniforms& uniforms;
    gl::Programs& programs;
    PassTimes* times;

    /// Defines for what the scene and the shot call for, so that a shader leaves out the rest.
    [[nodiscard]] std::vector<std::string> features() const;
    [[nodiscard]] std::vector<std::string> featuresWith(std::string define) const;

    /// Makes current a fragment shader that runs once for each pixel.
    void useFullScreen(const std::string& fragment, std::vector<std::string> defines = {}) const {
        programs.use({{"passes/fullscreen.vert", fragment}, std::move(defines)});
    }
};

/// Sample 0 looks through the middle of each pixel, of the lens and of the sun. Later samples spread over all three.
shared::FrameUniforms uniformsFor(const Shot& shot, const GpuScene& scene, int sample);

} // namespace understory
