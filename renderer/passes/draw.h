#pragma once

#include "renderer/frame.h"

#include <functional>

// Draws meshes with a program that is specialised for each material.
namespace understory {

/// The program is given CUT_OUT, UNDERSIDE and TRANSLUCENT as they apply, the material's maps and its index.
void drawPlant(const Frame& frame, const gl::ProgramSpec& program);

/// Likewise with PROP, for the copies whose bounds `wanted` accepts.
void drawProps(const Frame& frame, gl::ProgramSpec program, const std::function<bool(const Box&)>& wanted);

} // namespace understory
