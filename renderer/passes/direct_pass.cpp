#include "renderer/passes/direct_pass.h"

namespace understory {

DirectLight DirectPass::run(const Frame& frame, const GBuffer& surfaces, const std::deque<BeamMaps>& beams) {
    surfaces.bind();
    const auto draw = [&](int kind, const gl::Mask& mask, std::optional<vec4> clearColour) {
        const gl::PassScope scope(
            "direct light", frame.times, target_.sized(frame.size()),
            {.clearColour = clearColour,
             .adds = beams.size() > 1,
             .mask = mask,
             .region = !clearColour && kind == shared::OTHER_PIXELS ? frame.regionOfTranslucent() : std::nullopt});
        frame.useFullScreen("passes/direct.frag", frame.featuresFor(kind));
        for (const BeamMaps& beam : beams) {
            beam.bindShadow();
            frame.scene.drawFullScreen();
        }
    };
    draw(shared::OTHER_PIXELS, surfaces.upTo(shared::OTHER_PIXELS),
         beams.size() > 1 ? std::optional(vec4(0.0f)) : std::nullopt);
    draw(shared::PLAIN_PIXELS, surfaces.only(shared::PLAIN_PIXELS), {});
    if (frame.showsWater()) {
        draw(shared::PLAIN_PIXELS, surfaces.only(shared::WATER_PIXELS), {});
    }
    return {target_[0], target_[1]};
}

} // namespace understory
