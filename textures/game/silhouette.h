#pragma once

#include "generator/core/mesh.h"
#include "textures/texture_set.h"

namespace understory {

/// The square metres that the submeshes cover above the ground, as a mean over five sides. What lies outside `bounds`
/// may be missed. `maps` holds those of each material.
float silhouetteArea(const Mesh& mesh, std::span<const Submesh> submeshes, std::span<const TextureSet> maps,
                     const Box& bounds);

} // namespace understory
