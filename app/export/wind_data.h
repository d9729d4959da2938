#pragma once

#include "app/export/map_file.h"
#include "app/export/model.h"
#include "renderer/renderer.h"

namespace understory {

/// Pivot Painter stores a parent's index, plus 1024, as the bits of a half float, which must stay finite.
inline constexpr std::size_t maxPivots = 0x7c00 - 1024 - 1;

/// `openSky` holds a value for each vertex.
std::vector<WindVertex> windOf(const Mesh& mesh, std::span<const float> openSky);

// Pivot Painter 2's textures, in Unreal's axes: X, Z and Y of ours. Texel 0, at the top left, is the ground, which
// stands still; the bones follow, row by row.

/// Each bone's foot in centimetres, and its parent. A bone that has none names itself.
Picture<vec4> pivotPicture(std::span<const shared::Bone> bones);
/// Each bone's direction, and its length over 2048 cm.
MapFile axisMap(std::span<const shared::Bone> bones);

} // namespace understory
