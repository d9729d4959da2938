#include "generator/mesh/collar.h"

#include "shaders/shared/prelude.glsl"

namespace understory {
namespace {

struct Clearance {
    vec3 outward;
    float distance; ///< From the surface; negative within it.
    float radius;
};

Clearance clearanceOf(const vec3& point, std::span<const Node> host) {
    Clearance nearest{axisY, std::numeric_limits<float>::max(), 0.0f};
    for (std::size_t index = 1; index < host.size(); ++index) {
        const Node& from = host[index - 1];
        const float along = nearestAlong(point, from.position, host[index].position);
        const vec3 outward = point - glm::mix(from.position, host[index].position, along);
        const float radius = glm::mix(from.radius, host[index].radius, along);
        if (const float distance = glm::length(outward) - radius; distance < nearest.distance) {
            nearest = {normalizeOr(outward, axisY), distance, radius};
        }
    }
    return nearest;
}

/// The stretch of the host that a stem with its foot at `foot` can touch.
std::span<const Node> stretchNear(const Node& foot, std::span<const Node> host) {
    const Node& at = *std::ranges::min_element(
        host, {}, [&](const Node& node) { return glm::distance(node.position, foot.position); });
    const float reach = 3.0f * (at.radius + foot.radius);
    const auto from = std::ranges::lower_bound(host, at.distance - reach, {}, &Node::distance);
    const auto to = std::ranges::upper_bound(host, at.distance + reach, {}, &Node::distance);
    return {from - (from != host.begin() ? 1 : 0), to + (to != host.end() ? 1 : 0)};
}

} // namespace

void formCollar(const Grid& grid, std::span<Vertex> vertices, std::span<const Node> stem, std::span<const Node> host,
                float size) {
    const std::span<const Node> near = stretchNear(stem.front(), host);
    const float reach = size * stem.front().radius;
    bool touches = true;
    for (int row = int{grid.startsAtPoint}; touches && row + 1 < grid.rows; ++row) {
        touches = false;
        for (Vertex& vertex : vertices.subspan(static_cast<std::size_t>(row) * grid.columns, grid.columns)) {
            const Clearance before = clearanceOf(vertex.position, near);
            if (before.distance >= reach) {
                continue;
            }
            touches = true;
            if (before.distance < -1.5f * reach) {
                continue;
            }
            // From 0 where the fillet lies on the host to 1 where it is the stem.
            const float along = shared::saturate(0.5f + 0.5f * before.distance / reach);
            const vec3 spread = vertex.normal - before.outward * glm::dot(vertex.normal, before.outward);
            vertex.position += spread * (reach * shared::square(1.0f - along));
            // Its edge is sunk a little, since the host is not quite round.
            const Clearance after = clearanceOf(vertex.position, near);
            const float sunk = std::min(0.1f * after.radius, 0.5f * reach) * shared::square(1.0f - along);
            vertex.position +=
                after.outward * ((reach * along * along - sunk - after.distance) * (1.0f - along * along));
            vertex.normal = normalizeOr(glm::mix(before.outward, vertex.normal, along * along), vertex.normal);
            const vec3 tangent = vertex.tangent - vertex.normal * glm::dot(vertex.normal, vertex.tangent);
            vertex.tangent =
                glm::dot(tangent, tangent) > 1e-4f ? glm::normalize(tangent) : anyPerpendicular(vertex.normal);
        }
    }
}

} // namespace understory
