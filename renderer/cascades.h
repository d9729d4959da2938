#pragma once

#include "renderer/shot.h"
#include "shaders/shared/frame.glsl"

namespace understory {

/// Cuts the view into four slices, between even and geometric spacing (Zhang et al. 2006), and fits a sphere round
/// each. A sphere's size does not change as the camera turns, and it moves by whole texels, so shadows hold still.
shared::CascadeUniforms slicesOfView(const Shot& shot, const vec3& toSun);

/// Four spheres round the plant, which need not be drawn again while the camera goes round it.
shared::CascadeUniforms ringsRoundSubject(const Shot& shot, const vec3& toSun);

} // namespace understory
