#include "renderer/passes/direct_pass.h"

#include "renderer/gl/pass_scope.h"

namespace understory {

DirectLight DirectPass::run(const Frame& frame, const GBuffer& surfaces, const std::deque<BeamMaps>& beams) {
    const gl::PassScope scope(
        "direct light", frame.times, target_.sized(frame.shot.size),
        {.clearColour = vec4(0.0f), .adds = beams.size() > 1, .mask = surfaces.upTo(shared::FAR_PIXELS)});
    frame.useFullScreen("passes/direct.frag", frame.features());
    surfaces.bind();
    for (const BeamMaps& beam : beams) {
        beam.bindShadow();
        frame.scene.drawFullScreen();
    }
    return {target_[0], target_[1]};
}

} // namespace understory
