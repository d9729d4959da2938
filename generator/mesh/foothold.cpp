#include "generator/mesh/foothold.h"

namespace understory {
namespace {

/// Squeezes all heights under `gap` into the room above zero, in their order, so that layers stay apart.
float eased(float height, float gap) { return height >= gap ? height : gap * gap / (2.0f * gap - height); }

} // namespace

Result<std::shared_ptr<const Foothold>> Foothold::on(Mesh mesh) {
    const auto foothold = std::make_shared<Foothold>();
    foothold->mesh_ = std::move(mesh);
    for (Submesh& submesh : foothold->mesh_.submeshes) {
        submesh.material = 0;
    }
    if (foothold->mesh_.triangleCount() > 0) {
        const Result<RayScene> rays = RayScene::build(foothold->mesh_, std::array{Substance::Surface});
        RETURN_IF_FAILED(rays);
        foothold->rays_ = *rays;
    }
    return std::shared_ptr<const Foothold>(foothold);
}

Contact Foothold::nearest(const vec3& point) const {
    return rays_ ? rays_->nearest(point) : Contact{{point.x, 0.0f, point.z}, axisY, point.y};
}

void Foothold::keepOut(std::span<Vertex> vertices) const {
    constexpr float gap = 0.0005f;
    // One search clears a whole ball, which often holds the rest of the part.
    vec3 centre(0.0f);
    float clear = -1.0f;
    for (Vertex& vertex : vertices) {
        if (glm::distance(vertex.position, centre) < clear) {
            continue;
        }
        const Contact contact = nearest(vertex.position);
        centre = vertex.position;
        clear = contact.height - gap;
        if (clear < 0.0f) {
            vertex.position = contact.position + contact.outward * (0.5f * (gap + eased(contact.height, gap)));
        }
    }
}

void keepAboveGround(std::span<const Node> spine, std::span<Vertex> vertices) {
    const float length = spine.back().distance;
    if (const float start = spine.front().position.y; start >= 0.0f && start < 8.0f * length) {
        for (Vertex& vertex : vertices) {
            vertex.position.y = eased(vertex.position.y, 0.02f * length);
        }
    }
}

} // namespace understory
