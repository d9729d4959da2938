#pragma once

#include "generator/core/mesh.h"
#include "generator/skeleton.h"

namespace understory {

/// Where a stem leaves the one that bears it, spreads its rows into a fillet that runs out along the host's surface,
/// and turns their normals toward the host's. `size` is the fillet's, as a share of the stem's radius.
void formCollar(const Grid& grid, std::span<Vertex> vertices, std::span<const Node> stem, std::span<const Node> host,
                float size);

} // namespace understory
