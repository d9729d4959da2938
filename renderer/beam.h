#pragma once

#include "renderer/shot.h"
#include "shaders/shared/frame.glsl"

namespace understory {

struct Beam {
    shared::BeamUniforms uniforms;
    int shadowSize; ///< The peeled layers have half of it.
};

/// The frusta of the sun and the lamps, fitted round what casts shadows. The first is the sun's, over the whole plant.
/// Samples after the first come from other points of each light.
std::vector<Beam> beamsFor(const Shot& shot, const Box& casters, int sample);

} // namespace understory
