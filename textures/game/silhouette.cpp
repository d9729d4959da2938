#include "textures/game/silhouette.h"

#include "generator/core/parallel.h"
#include "textures/trace/raster.h"

#include <numeric>

namespace understory {

float silhouetteArea(const Mesh& mesh, std::span<const Submesh> submeshes, std::span<const TextureSet> maps,
                     const Box& bounds) {
    constexpr int side = 256;
    const vec2 extent = 1.1f * vec2(std::hypot(bounds.size().x, bounds.size().z), std::max(bounds.high.y, 1e-6f));
    std::array<float, 5> areas{};
    parallelFor(static_cast<int>(areas.size()), 1, [&](int view) {
        const vec2 right = onCircle(0.5f * slotCentre(view, areas.size()));
        std::vector<vec2> places(mesh.vertices.size());
        std::ranges::transform(mesh.vertices, places.begin(), [&](const Vertex& vertex) {
            const vec3 offset = vertex.position - bounds.centre();
            return vec2(glm::dot(right, {offset.x, offset.z}) / extent.x + 0.5f, vertex.position.y / extent.y) *
                       float{side} -
                   0.5f;
        });
        std::vector<std::uint8_t> covered(std::size_t{side} * side, 0);
        for (const Submesh& submesh : submeshes) {
            const TextureSet& set = maps[submesh.material];
            for (auto corners = mesh.indicesOf(submesh); !corners.empty(); corners = corners.subspan(3)) {
                rasterise({places[corners[0]], places[corners[1]], places[corners[2]]}, ivec2(side),
                          [&](std::size_t pixel, const vec3& weights) {
                              const auto uvOf = [&](int corner) {
                                  return weights[corner] * mesh.vertices[corners[corner]].uv;
                              };
                              covered[pixel] =
                                  covered[pixel] != 0 || set.isOpaqueAt(uvOf(0) + uvOf(1) + uvOf(2)) ? 1 : 0;
                          });
            }
        }
        areas.at(view) = static_cast<float>(std::ranges::count(covered, 1)) * extent.x * extent.y / (side * side);
    });
    return std::accumulate(areas.begin(), areas.end(), 0.0f) / areas.size();
}

} // namespace understory
