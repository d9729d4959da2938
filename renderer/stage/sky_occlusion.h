#pragma once

#include "generator/core/mesh.h"

#include <glm/gtc/type_precision.hpp>

namespace understory {

/// How much of the sky the plant hides, on a grid round it. `hiddenSkyAt` in shaders/lib/ambient.glsl decodes a voxel.
struct SkyOcclusion {
    vec3 low{0.0f};
    float voxelSize = 1.0f;
    ivec3 size{1};
    std::vector<glm::u8vec4> voxels{{128, 128, 128, 0}};
    std::vector<float> areas; ///< The opaque area of each material, in square metres.
};

/// Sorts the mesh's area into voxels, then carries light down through them from seventeen directions.
/// `coverage` gives, for each material, the opaque share of its triangles.
SkyOcclusion bakeSkyOcclusion(const Mesh& mesh, std::span<const float> coverage);

/// For each vertex of the mesh that the volume was baked from, or of a version of it, the share of the sky that it
/// sees. It is never zero.
std::vector<float> openSkyAtVertices(const Mesh& mesh, const SkyOcclusion& volume);

} // namespace understory
