#include "textures/game/sources.h"

namespace understory {

std::vector<std::size_t> Sources::levelsFor(float density) const {
    std::vector<std::size_t> levels;
    for (const std::optional<Swatch>& swatch : swatches) {
        levels.push_back(swatch ? swatch->levelFor(density) : 0);
    }
    return levels;
}

SurfaceSample Sources::at(const Vertex& point, std::size_t material, std::size_t level) const {
    // NOLINTNEXTLINE(bugprone-unchecked-optional-access): every material that a chart shows has one.
    SurfaceSample sample{point.position, {}, swatches[material]->at(point.uv, level)};
    sample.normal = sample.look.normalIn(frameOf(point));
    return sample;
}

glm::mat3 frameOf(const Vertex& vertex) {
    const vec3 normal = normalizeOr(vertex.normal, axisY);
    const vec3 tangent = normalizeOr(vertex.tangent - normal * glm::dot(normal, vertex.tangent), axisX);
    return {tangent, glm::cross(normal, tangent), normal};
}

Vertex mixed(const Vertex& from, const Vertex& to, float share) {
    return {glm::mix(from.position, to.position, share), glm::mix(from.normal, to.normal, share),
            glm::mix(from.tangent, to.tangent, share), glm::mix(from.uv, to.uv, share)};
}

Vertex pointOn(const Mesh& mesh, std::size_t triangle, const vec3& weights) {
    const auto corner = [&](std::size_t index) -> const Vertex& {
        return mesh.vertices[mesh.indices[3 * triangle + index]];
    };
    return mixed(mixed(corner(0), corner(1), weights.y / (weights.x + weights.y + 1e-12f)), corner(2), weights.z);
}

} // namespace understory
