#include "generator/skeleton.h"

namespace understory {
namespace {

Node blend(const Node& from, const Node& to, float t) {
    const float sign = glm::dot(from.rotation, to.rotation) < 0.0f ? -1.0f : 1.0f;
    return {glm::mix(from.position, to.position, t),
            glm::normalize(from.rotation * (1.0f - t) + to.rotation * (t * sign)), glm::mix(from.radius, to.radius, t),
            glm::mix(from.distance, to.distance, t)};
}

} // namespace

Node nodeAtIndex(std::span<const Node> spine, float index) {
    const std::size_t from = std::min(static_cast<std::size_t>(std::max(index, 0.0f)), spine.size() - 1);
    const float within = index - static_cast<float>(from);
    return within <= 0.0f || from + 1 == spine.size() ? spine[from] : blend(spine[from], spine[from + 1], within);
}

Node nodeAtDistance(std::span<const Node> spine, float distance) {
    const auto to = std::ranges::lower_bound(spine.begin() + 1, spine.end() - 1, distance, {}, &Node::distance);
    const Node& from = *(to - 1);
    const float length = std::max(to->distance - from.distance, 1e-12f);
    return blend(from, *to, glm::clamp((distance - from.distance) / length, 0.0f, 1.0f));
}

void orientSpine(std::span<Node> spine, const quat& start) {
    quat rotation = start;
    vec3 behind(0.0f);
    float distance = 0.0f;
    for (std::size_t index = 0; index < spine.size(); ++index) {
        const vec3 step = spine[std::min(index + 1, spine.size() - 1)].position - spine[index].position;
        const vec3 ahead = normalizeOr(step, vec3(0.0f));
        const vec3 forward = rotation * axisY;
        rotation = glm::normalize(rotationBetween(forward, normalizeOr(behind + ahead, forward)) * rotation);
        spine[index].rotation = rotation;
        spine[index].distance = distance;
        distance += glm::length(step);
        behind = ahead;
    }
}

} // namespace understory
