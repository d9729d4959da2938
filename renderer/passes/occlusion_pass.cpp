#include "renderer/passes/occlusion_pass.h"

namespace understory {

const CoarseBuffer* OcclusionPass::run(const Frame& frame, const GBuffer& surfaces, const DirectLight& direct) {
    if (frame.lookout != Lookout::Camera) {
        return nullptr;
    }
    {
        const gl::PassScope scope("occlusion", frame.times, buffer_.sized(frame, shared::OCCLUSION_DIVISOR));
        frame.useFullScreen("passes/occlusion.frag");
        surfaces.bind();
        direct.irradiance.bind(6);
        frame.scene.drawFullScreen();
    }
    buffer_.blur(frame, "occlusion");
    return &buffer_;
}

} // namespace understory
