#pragma once

#include "renderer/shot.h"
#include "renderer/stage/daylight.h"
#include "shaders/shared/frame.glsl"

namespace understory {

struct Beam {
    shared::BeamUniforms uniforms;
    int shadowSize;
};

/// The frusta of the sun and the lamps, fitted round the plant. The first is the sun's, over the whole plant.
/// Samples after the first come from other points of each light.
std::vector<Beam> beamsFor(const Shot& shot, const Daylight& light, const Box& plant, int sample);

} // namespace understory
