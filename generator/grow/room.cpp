#include "generator/grow/room.h"

namespace understory {
namespace {

vec3 furthestAlong(std::span<const vec3> points, const vec3& direction) {
    return std::ranges::max(points, {}, [&](const vec3& point) { return glm::dot(point, direction); });
}

} // namespace

void Body::add(Hull hull) {
    for (const vec3& point : hull.points) {
        hull.bounds.add(Box{point - hull.margin, point + hull.margin});
    }
    hulls_.push_back(std::move(hull));
}

void Body::addHead(const Lathe& lathe, const PartView& part, float depth) {
    constexpr int rows = 13;
    constexpr int columns = 24;
    const LatheSurface surface(lathe, part);
    // The margin covers what lies between the samples.
    Hull hull{{}, (0.04f + 0.1f * lathe.wave.value) * part.spine.front().radius + depth, true};
    for (int index = 0; index < rows; ++index) {
        const Row row = surface.row(fractionOf(index, rows) * static_cast<float>(lathe.rings));
        for (int column = 0; column < columns; ++column) {
            hull.points.push_back(surface.point(row, (static_cast<float>(column) + goldenTurn * static_cast<float>(index)) / columns));
        }
    }
    add(std::move(hull));
}

void Body::addStem(std::span<const Node> spine) {
    const std::size_t step = std::max<std::size_t>(spine.size() / 6, 1);
    for (std::size_t first = 0; first + 1 < spine.size(); first += step) {
        Hull hull{{}, 0.0f, false};
        for (const Node& node : spine.subspan(first, std::min(step + 1, spine.size() - first))) {
            hull.points.push_back(node.position);
            hull.margin = std::max(hull.margin, 1.1f * node.radius);
        }
        add(std::move(hull));
    }
}

// Gilbert's 1966 descent toward the shortest way between the two. Where it is slow to decide, they count as meeting.
bool Body::areApart(const Hull& first, const Hull& second) {
    if (glm::any(glm::greaterThan(glm::max(first.bounds.low, second.bounds.low), glm::min(first.bounds.high, second.bounds.high)))) {
        return true;
    }
    const float margin = first.margin + second.margin;
    vec3 way = first.points.front() - second.points.front();
    for (int step = 0; step < 24 && glm::length(way) > margin; ++step) {
        const vec3 nearest = furthestAlong(first.points, -way) - furthestAlong(second.points, way);
        if (glm::dot(nearest, way) > margin * glm::length(way)) {
            return true;
        }
        const vec3 change = nearest - way;
        way += change * shared::saturate(-glm::dot(way, change) / (glm::dot(change, change) + 1e-30f));
    }
    return false;
}

bool Body::meets(const Body& other) const {
    return std::ranges::any_of(hulls_, [&](const Hull& own) {
        return std::ranges::any_of(other.hulls_, [&](const Hull& theirs) { return (own.isHead || theirs.isHead) && !areApart(own, theirs); });
    });
}

} // namespace understory
