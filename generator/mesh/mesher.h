#pragma once

#include "generator/core/mesh.h"
#include "generator/mesh/uv_layout.h"
#include "generator/organ.h"
#include "generator/skeleton.h"

namespace understory {

/// Meshes a grown plant, one submesh for each organ that has copies. `layouts` holds one entry for each material.
/// Fails past `maxTriangles`. The result does not depend on the number of threads.
Result<Mesh> buildMesh(const Plant& plant, const Skeleton& skeleton, std::span<const UvLayout> layouts);

/// How many parts wear the material.
std::size_t countParts(const Plant& plant, const Skeleton& skeleton, std::size_t material);

} // namespace understory
