#pragma once

#include "generator/mesh/ray_scene.h"
#include "textures/texture_set.h"

#include <stop_token>

namespace understory {

struct TraceJob {
    const Mesh* mesh;
    std::size_t material; ///< Its triangles' UVs must not overlap.
    int size;
    float thicknessRange; ///< The millimetres that white stands for.
    std::stop_token stop{};
};

/// Both are dilated into every texel that no triangle covers.
struct TracedMaps {
    SharedImage thickness;
    SharedImage occlusion;
};

/// Thickness is the diameter of the largest ball that fits inside the flesh and touches the surface there. A slab gives
/// its depth and a rod its diameter, and an edge is thin whichever way it faces.
/// Occlusion counts what lies within a twentieth of the mesh's size; the viewport and engines add what is further off.
TracedMaps traceMaps(const RayScene& rays, const TraceJob& job);

} // namespace understory
