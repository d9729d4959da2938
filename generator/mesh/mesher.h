#pragma once

#include "generator/core/mesh.h"
#include "generator/mesh/uv_layout.h"
#include "generator/organ.h"
#include "generator/skeleton.h"

namespace understory {

/// Meshes a grown plant, one submesh for each organ and material. `layouts` holds one entry for each material.
/// Fails past `maxTriangles`. The result does not depend on the number of threads.
Result<Mesh> buildMesh(const Plant& plant, const Skeleton& skeleton, std::span<const UvLayout> layouts);

} // namespace understory
