#include "generator/grow/room.h"

namespace understory {
namespace {

vec3 furthestAlong(std::span<const vec3> points, const vec3& direction) {
    return std::ranges::max(points, {}, [&](const vec3& point) { return glm::dot(point, direction); });
}

bool overlap(const Box& first, const Box& second) {
    return glm::all(glm::lessThanEqual(glm::max(first.low, second.low), glm::min(first.high, second.high)));
}

} // namespace

void Body::add(Hull hull) {
    for (const vec3& point : hull.points) {
        hull.bounds.add(Box{point - hull.margin, point + hull.margin});
    }
    bounds_.add(hull.bounds);
    hulls_.push_back(std::move(hull));
}

void Body::addHead(const Lathe& lathe, const PartView& part, float depth) {
    constexpr int rows = 13;
    constexpr int columns = 4;
    const LatheSurface surface(lathe, part);
    // Wedges follow a wavy rim far more closely than one hull would, so that shelves can lie close together.
    const int wedges = lathe.offCentre > 0.0f ? 12 : 6;
    // The margin covers what lies between the samples.
    const float margin =
        (0.02f + 0.05f * lathe.wave.value + 0.2f * lathe.lumps + 0.5f * lathe.pits) * part.spine.front().radius + depth;
    std::vector<Hull> hulls(wedges, {{}, margin, true});
    for (int index = 0; index < rows; ++index) {
        const Row row = surface.row(fractionOf(index, rows) * static_cast<float>(lathe.rings));
        for (int column = 0; column < wedges * columns; ++column) {
            const int wedge = column / columns;
            hulls[wedge].points.push_back(surface.point(
                row, (static_cast<float>(wedge) + fractionOf(column % columns, columns)) / static_cast<float>(wedges)));
        }
    }
    for (Hull& hull : hulls) {
        add(std::move(hull));
    }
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
    if (!overlap(first.bounds, second.bounds)) {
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
    return overlap(bounds_, other.bounds_) && std::ranges::any_of(hulls_, [&](const Hull& own) {
               return std::ranges::any_of(other.hulls_, [&](const Hull& theirs) {
                   return (own.isHead || theirs.isHead) && !areApart(own, theirs);
               });
           });
}

} // namespace understory
