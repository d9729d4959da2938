#pragma once

#include "generator/core/mesh.h"
#include "generator/mesh/surface.h"

// Turns a grid of positions, stored row by row, into triangles.
namespace understory {

/// The length of a row, along all of its columns.
float rowLength(const Grid& grid, std::span<const Vertex> vertices, int row);

/// Sets unit normals and tangents from the positions. The seam of a wrapping grid is smooth.
void deriveFrames(const Grid& grid, std::span<Vertex> vertices);

/// Sets UVs at about their true size. A wrapping grid gets a whole number of repeats, unless it is too thin for one and
/// so too thin to show a seam. Where the girth shrinks, the repeats get a little shorter too, so texels stay square.
void tileUvs(const Grid& grid, float metresPerRepeat, vec2 offset, std::span<Vertex> vertices);

/// Writes `grid.triangleCount()` triangles, leaving out those that a single-point row would collapse.
void triangulate(const Grid& grid, std::uint32_t firstVertex, std::span<std::uint32_t> indices);

} // namespace understory
