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
    if (rays_) {
        return from != to ? rays_->entryBetween(from, to) : std::nullopt;
    }
    return from.y > 0.0f && to.y < 0.0f
               ? std::optional(Contact{glm::mix(from, to, from.y / (from.y - to.y)), axisY, to.y})
               : std::nullopt;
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
    // The search is slow, and a free stem that starts outside needs only to watch its way.
    if (isClinging || from == node.position) {
        if (const Contact contact = nearest(node.position); isClinging || contact.height <= 0.0f) {
            layOn(contact);
        }
    }
    if (const auto entry = entryBetween(from, node.position)) {
        layOn(*entry);
        // In a corner, that may have put it into the other wall.
        node.position = entryBetween(from, node.position) ? glm::mix(from, entry->position, 0.5f) : node.position;
    }
}

void Foothold::keepOut(std::span<const Node> spine, std::span<Vertex> vertices) const {
    constexpr float gap = 0.0005f;
    for (Vertex& vertex : vertices) {
        const auto away = [&](const Node& node) {
            return glm::dot(node.position - vertex.position, node.position - vertex.position);
        };
        const vec3 from = std::ranges::min_element(spine, {}, away)->position;
        if (const auto entry = entryBetween(from, vertex.position)) {
            const vec3 laid =
                vertex.position + entry->outward * (0.5f * (gap + eased(entry->height, gap)) - entry->height);
            vertex.position = entryBetween(from, laid) ? glm::mix(from, entry->position, 0.95f) : laid;
        }
    }
}

void keepAboveGround(std::span<const Node> spine, std::span<Vertex> vertices) {
    const float length = spine.back().distance;
    if (spine.front().position.y < 8.0f * length) {
        for (Vertex& vertex : vertices) {
            vertex.position.y = eased(vertex.position.y, 0.02f * length);
        }
    }
}

} // namespace understory
