#pragma once

#include "generator/core/mesh.h"
#include "generator/mesh/surface.h"

// Turns a grid of positions, stored row by row, into triangles.
namespace understory {

/// Sets unit normals and tangents from the positions. The seam of a wrapping grid is smooth.
void deriveFrames(const Grid& grid, std::span<Vertex> vertices);

/// Sets UVs with a whole number of repeats round a wrapping grid. Where the girth shrinks, the repeats get shorter
/// too, so texels stay square and furrows grow finer toward a tip.
void tileUvs(const Grid& grid, float metresPerRepeat, vec2 offset, std::span<Vertex> vertices);

/// Writes `grid.triangleCount()` triangles, leaving out those that a single-point row would collapse.
void triangulate(const Grid& grid, std::uint32_t firstVertex, std::span<std::uint32_t> indices);

} // namespace understory
