#pragma once

#include "renderer/gl/objects.h"

namespace understory {

/// The tiling noise of shaders/lib/patterns.glsl. One tap of it is far cheaper than the octaves that it holds.
gl::Texture makePatterns();

} // namespace understory
