#pragma once

#include "renderer/frame.h"

#include <functional>

// Draws meshes with a program that is specialised for each material.
namespace understory {

/// The program is given the material's maps and index, and defines that say which maps it has.
void drawPlant(const Frame& frame, const gl::ProgramSpec& program,
               const std::function<bool(const SceneMaterial&)>& wanted = {});

/// Likewise with PROP. From the bounds of a copy, `pixelAt` gives the metres that a pixel spans there, which chooses
/// its detail, or nothing to leave it out. So is one that is hardly a pixel tall. Billboards are drawn only where
/// that is over `leastBillboardPixel`, because they neither cast shadows nor should take those of their own mesh.
void drawProps(const Frame& frame, gl::ProgramSpec program, float leastBillboardPixel,
               const std::function<std::optional<float>(const Box&)>& pixelAt);

} // namespace understory
