#include "renderer/passes/lighting_pass.h"

namespace understory {
namespace {

void bind(const LightingPass::Inputs& inputs) {
    inputs.surfaces.bind();
    inputs.direct.irradiance.bind(6);
    inputs.direct.radiance.bind(19);
    for (const auto& [texture, unit] :
         {std::pair{inputs.fromInside, 11}, {inputs.reflection, 18}, {inputs.refraction, 22}}) {
        if (texture != nullptr) {
            texture->bind(unit);
        }
    }
    if (inputs.occlusion != nullptr) {
        inputs.occlusion->bind(8, 20);
    }
    if (inputs.fog != nullptr) {
        inputs.fog->bind(9, 21);
    }
}

} // namespace

const gl::Texture& LightingPass::run(const Frame& frame, const Inputs& inputs) {
    const float share =
        frame.lookout == Lookout::Camera ? 1.0f / static_cast<float>(frame.uniforms.sampleIndex + 1) : 1.0f;
    const gl::Destination destination = mean_.sized(frame.size());
    bind(inputs);
    frame.scene.skyOcclusion().bind(7);
    for (int kind = 0; kind <= shared::SKY_PIXELS; ++kind) {
        if ((kind == shared::TISSUE_PIXELS && inputs.fromInside == nullptr) ||
            (kind == shared::WATER_PIXELS && !frame.showsWater())) {
            continue;
        }
        const gl::PassScope scope("lighting", frame.times, destination,
                                  {.blendShare = share,
                                   .mask = inputs.surfaces.only(kind),
                                   .region = kind == shared::TISSUE_PIXELS  ? frame.plantRegion()
                                             : kind == shared::OTHER_PIXELS ? frame.regionOfTranslucent()
                                                                            : std::nullopt});
        frame.useFullScreen("passes/lighting.frag", frame.featuresFor(kind));
        frame.scene.drawFullScreen();
    }
    return radiance();
}

} // namespace understory
