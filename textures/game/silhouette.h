#pragma once

#include "generator/core/mesh.h"
#include "textures/texture_set.h"

namespace understory {

/// The square metres that the submeshes cover above the ground, as a mean over five sides. What lies outside `bounds`
/// may be missed. `opacities` holds one for each material, or null.
float silhouetteArea(const Mesh& mesh, std::span<const Submesh> submeshes, std::span<const SharedImage> opacities,
                     const Box& bounds);

} // namespace understory
