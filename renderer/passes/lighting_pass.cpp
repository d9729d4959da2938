#include "renderer/passes/lighting_pass.h"

#include "renderer/gl/pass_scope.h"

namespace understory {

const gl::Texture& LightingPass::run(const Frame& frame, const Inputs& inputs) {
    const float share = 1.0f / static_cast<float>(frame.uniforms.sampleIndex + 1);
    const gl::PassScope scope("lighting", frame.times, mean_.sized(frame.shot.size), {.blendShare = share});
    frame.useFullScreen("passes/lighting.frag", frame.features());
    inputs.surfaces.bind();
    inputs.direct.irradiance.bind(6);
    frame.scene.skyOcclusion().bind(7);
    inputs.occlusion.bind(8);
    inputs.sunlitFog.bind(9);
    inputs.direct.radiance.bind(10);
    inputs.fromInside.bind(11);
    frame.scene.drawFullScreen();
    return radiance();
}

} // namespace understory
