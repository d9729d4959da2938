#include "renderer/passes/subsurface_pass.h"

#include "renderer/gl/pass_scope.h"

namespace understory {

void SubsurfacePass::cross(const Frame& frame, const GBuffer& surfaces, const std::deque<BeamMaps>& beams) {
    const gl::PassScope scope("crossing", frame.times, crossing_.sized(frame.size()),
                              {.clearColour = vec4(0.0f),
                               .adds = true,
                               .mask = surfaces.only(shared::TISSUE_PIXELS),
                               .region = frame.plantRegion()});
    frame.useFullScreen("passes/crossing.frag", frame.features());
    for (const BeamMaps& beam : beams) {
        beam.bindFlesh();
        frame.scene.drawFullScreen();
    }
    crossing_[0].bind(7);
}

const gl::Texture* SubsurfacePass::run(const Frame& frame, const GBuffer& surfaces, const std::deque<BeamMaps>& beams,
                                       const DirectLight& direct) {
    if (!frame.followsLightInside()) {
        return nullptr;
    }
    surfaces.bind();
    if (frame.scene.scene().hasSolids()) {
        cross(frame, surfaces, beams);
    }
    const gl::PassScope scope("diffusion", frame.times, result_.sized(frame.size()),
                              {.mask = surfaces.only(shared::TISSUE_PIXELS), .region = frame.plantRegion()});
    frame.useFullScreen("passes/diffusion.frag", frame.features());
    direct.irradiance.bind(6);
    frame.scene.drawFullScreen();
    return &result_[0];
}

} // namespace understory
