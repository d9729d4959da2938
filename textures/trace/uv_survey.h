#pragma once

#include "generator/core/mesh.h"

#include <functional>

namespace understory {

using Triangle = std::array<Vertex, 3>;

/// Calls `visit` with each texel of a square map whose centre a triangle of the material covers: the texel's index, the
/// triangle and its submesh, and the weights of the corners there.
void forEachTexel(const Mesh& mesh, std::size_t material, int size,
                  const std::function<void(std::size_t, const Triangle&, const Submesh&, const vec3&)>& visit);

enum class UvKind : std::uint8_t {
    None,
    Shared, ///< They repeat or overlap.
    Unique, ///< Each point of the surface has a texel of its own.
};

UvKind uvKindOf(const Mesh& mesh, std::size_t material);

/// The millimetres that one unit of UV spans on average, from a sample of the triangles. It is 0 without UVs.
float uvSideOf(const Mesh& mesh, std::size_t material);

} // namespace understory
