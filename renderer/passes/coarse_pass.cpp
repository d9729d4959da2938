#include "renderer/passes/coarse_pass.h"

#include "renderer/gl/pass_scope.h"

namespace understory {

const gl::Texture& CoarsePass::run(const Frame& frame, const GBuffer& surfaces, const BeamMaps& sun) {
    const ivec2 size = (frame.shot.size + 1) / 2;
    {
        const gl::PassScope scope(name_, frame.times, result_.sized(size));
        frame.useFullScreen(fragment_);
        surfaces.bind();
        sun.bindShadow();
        frame.scene.drawFullScreen();
    }
    const auto blur = [&](const gl::Target& from, gl::Target& to, ivec2 direction) {
        const gl::PassScope scope(name_, frame.times, to.sized(size));
        frame.useFullScreen("passes/edge_blur.frag");
        from[0].bind(8);
        glUniform2i(0, direction.x, direction.y);
        frame.scene.drawFullScreen();
    };
    blur(result_, between_, {1, 0});
    blur(between_, result_, {0, 1});
    return result_[0];
}

} // namespace understory
