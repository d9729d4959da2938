#include "renderer/passes/lighting_pass.h"

#include "renderer/gl/pass_scope.h"

namespace understory {

const gl::Texture& LightingPass::run(const Frame& frame, const Inputs& inputs) {
    const float share = 1.0f / static_cast<float>(frame.uniforms.sampleIndex + 1);
    const gl::Destination destination = mean_.sized(frame.shot.size);
    inputs.surfaces.bind();
    inputs.direct.irradiance.bind(6);
    frame.scene.skyOcclusion().bind(7);
    inputs.occlusion.bind(8);
    inputs.sunlitFog.bind(9);
    inputs.direct.radiance.bind(10);
    inputs.fromInside.bind(11);
    for (const auto& [pixels, mask] : {std::pair{"NEAR", inputs.surfaces.upTo(shared::NEAR_PIXELS)},
                                       {"FAR", inputs.surfaces.only(shared::FAR_PIXELS)},
                                       {"SKY", inputs.surfaces.only(shared::SKY_PIXELS)}}) {
        const gl::PassScope scope("lighting", frame.times, destination, {.blendShare = share, .mask = mask});
        frame.useFullScreen("passes/lighting.frag", frame.featuresWith(pixels));
        frame.scene.drawFullScreen();
    }
    return radiance();
}

} // namespace understory
