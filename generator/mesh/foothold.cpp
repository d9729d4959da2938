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

std::optional<Contact> Foothold::entryBetween(const vec3& from, const vec3& to) const {
    return rays_ && from != to ? rays_->entryBetween(from, to) : std::nullopt;
}

bool Foothold::buries(const vec3& place, bool isOnIt) const {
    const Contact contact = nearest(place);
    return rays_ && ((!isOnIt && contact.height < 0.0f) ||
                     rays_->startsInside(contact.position + 0.0005f * contact.outward, contact.outward));
}

void Foothold::land(Node& node, const vec3& from, bool isClinging, float radius) const {
    const auto layOn = [&](const Contact& contact) {
        const vec3 way = node.rotation * axisY + 0.01f * axisY;
        const vec3 ahead =
            normalizeOr(way - contact.outward * glm::dot(way, contact.outward), anyPerpendicular(contact.outward));
        node.position = contact.position + contact.outward * radius;
        node.rotation =
            isClinging ? frameFrom(ahead, contact.outward) : turnedToward(node.rotation, axisY, ahead, 1.0f);
    };
    if (const Contact contact = nearest(node.position); isClinging || contact.height <= radius) {
        layOn(contact);
    }
    if (const auto entry = entryBetween(from, node.position)) {
        layOn(*entry);
        // In a corner, that may have put it into the other wall.
        node.position = entryBetween(from, node.position) ? glm::mix(from, entry->position, 0.5f) : node.position;
    }
}

void Foothold::keepOut(std::span<const Node> spine, std::span<Vertex> vertices) const {
    constexpr float gap = 0.0005f;
    // One search clears a whole ball, which often holds the rest of the part.
    vec3 centre(0.0f);
    float clear = -1.0f;
    for (Vertex& vertex : vertices) {
        if (glm::distance(vertex.position, centre) < clear) {
            continue;
        }
        const vec3 from = std::ranges::min(spine, {}, [&](const Node& node) {
                              return glm::distance(node.position, vertex.position);
                          }).position;
        const Contact contact = nearest(vertex.position);
        centre = vertex.position;
        clear = contact.height - gap;
        if (clear < 0.0f) {
            vertex.position = contact.position + contact.outward * (0.5f * (gap + eased(contact.height, gap)));
        }
        if (const auto entry = entryBetween(from, vertex.position)) {
            vertex.position = glm::mix(from, entry->position, 0.95f);
            clear = -1.0f;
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
