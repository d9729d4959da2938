#pragma once

#include "renderer/frame.h"

#include <functional>

// Draws meshes with a program that is specialised for each material.
namespace understory {

/// The program is given the material's maps and index, and defines that say which maps it has.
void drawPlant(const Frame& frame, const gl::ProgramSpec& program,
               const std::function<bool(const SceneMaterial&)>& wanted = {});

/// Likewise with PROP, for the copies whose bounds `wanted` accepts.
void drawProps(const Frame& frame, gl::ProgramSpec program, const std::function<bool(const Box&)>& wanted);

} // namespace understory
