#include "renderer/passes/fog_pass.h"

namespace understory {

const CoarseBuffer* FogPass::run(const Frame& frame, const GBuffer& surfaces, const std::deque<BeamMaps>& beams) {
    if (!frame.showsAtmosphere()) {
        return nullptr;
    }
    surfaces.bind();
    for (const BeamMaps& maps : beams) {
        const bool isLamp = maps.beam.uniforms.source.w > 0.0f;
        if (isLamp ? frame.shot.stage.fog > 0.0f : &maps == &beams.front()) {
            const gl::PassScope scope("fog", frame.times, buffer_.sized(frame, frame.effort().fogDivisor),
                                      {.adds = isLamp});
            frame.useFullScreen("passes/fog.frag", frame.featuresWith(isLamp ? "LAMP" : "SUN"));
            maps.bindShadow();
            frame.scene.drawFullScreen();
        }
    }
    buffer_.blur(frame, "fog");
    return &buffer_;
}

} // namespace understory
