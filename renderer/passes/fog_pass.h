#pragma once

#include "renderer/passes/beam_maps_pass.h"
#include "renderer/passes/coarse_buffer.h"
#include "renderer/passes/surface_pass.h"

namespace understory {

/// Marches each view ray through the shadows of the sun and the lamps. It gives nothing for a view without air.
class FogPass {
public:
    const CoarseBuffer* run(const Frame& frame, const GBuffer& surfaces, const std::deque<BeamMaps>& beams);

private:
    CoarseBuffer buffer_;
};

} // namespace understory
