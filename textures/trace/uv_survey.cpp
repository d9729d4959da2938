#include "textures/trace/uv_survey.h"

#include "textures/trace/raster.h"

#include <algorithm>

namespace understory {
namespace {

/// Visits about `most` triangles of each submesh.
void forEachTriangle(const Mesh& mesh, std::size_t material, std::size_t most, const auto& visit) {
    for (const Submesh& submesh : mesh.submeshes) {
        const auto indices = mesh.indicesOf(submesh);
        // An odd stride does not fall in step with the grids.
        const std::size_t stride = indices.size() / 6 / most * 2 + 1;
        for (std::size_t first = 0; first < indices.size() && submesh.material == material; first += 3 * stride) {
            visit(Triangle{mesh.vertices[indices[first]], mesh.vertices[indices[first + 1]],
                           mesh.vertices[indices[first + 2]]},
                  submesh);
        }
    }
}

constexpr std::size_t all = std::numeric_limits<std::size_t>::max();

float uvAreaOf(const Triangle& corners) {
    return 0.5f * std::abs(cross(corners[1].uv - corners[0].uv, corners[2].uv - corners[0].uv));
}

} // namespace

void forEachTexel(const Mesh& mesh, std::size_t material, int size,
                  const std::function<void(std::size_t, const Triangle&, const Submesh&, const vec3&)>& visit) {
    const auto inTexels = [&](const Vertex& vertex) {
        return vec2(vertex.uv.x, 1.0f - vertex.uv.y) * static_cast<float>(size) - 0.5f;
    };
    forEachTriangle(mesh, material, all, [&](const Triangle& corners, const Submesh& submesh) {
        rasterise({inTexels(corners[0]), inTexels(corners[1]), inTexels(corners[2])}, ivec2(size),
                  [&](std::size_t texel, const vec3& weights) { visit(texel, corners, submesh, weights); });
    });
}

UvKind uvKindOf(const Mesh& mesh, std::size_t material) {
    double area = 0.0;
    forEachTriangle(mesh, material, all, [&](const Triangle& corners, const Submesh&) { area += uvAreaOf(corners); });
    if (area < 1e-6 || area > 1.1) {
        return area > 1.0 ? UvKind::Shared : UvKind::None;
    }
    constexpr int size = 509;
    std::vector<bool> covered(std::size_t{size} * size);
    forEachTexel(mesh, material, size, [&](std::size_t texel, const auto&...) { covered[texel] = true; });
    const auto share = static_cast<double>(std::ranges::count(covered, true)) / static_cast<double>(covered.size());
    return share > 0.9 * area ? UvKind::Unique : UvKind::Shared;
}

float uvSideOf(const Mesh& mesh, std::size_t material) {
    glm::dvec2 areas(0.0);
    forEachTriangle(mesh, material, 4096, [&](const Triangle& corners, const Submesh&) {
        const vec3 normal =
            glm::cross(corners[1].position - corners[0].position, corners[2].position - corners[0].position);
        areas += glm::dvec2(0.5f * glm::length(normal), uvAreaOf(corners));
    });
    return areas.y > 0.0 ? static_cast<float>(1000.0 * std::sqrt(areas.x / areas.y)) : 0.0f;
}

} // namespace understory
