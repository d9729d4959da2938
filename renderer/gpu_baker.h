#pragma once

#include "textures/baker.h"

namespace understory {

/// A baker that runs the formulas as compute shaders. It needs a current OpenGL 4.5 context for as long as it lives.
std::unique_ptr<Baker> makeGpuBaker();

} // namespace understory
