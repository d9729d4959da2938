#pragma once

#include "renderer/frame.h"

namespace understory {

/// Sample 0 looks through the middle of each pixel, of the lens and of the sun. Later samples spread over all three.
shared::FrameUniforms uniformsFor(const Frame& frame, int sample);

} // namespace understory
