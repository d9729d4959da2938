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
    meetsAnother_ = meetsAnother_ || std::ranges::any_of(others_, [&](const Body& other) { return other.meets(hull); });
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
    std::array<Row, rows> samples{};
    for (int index = 0; index < rows; ++index) {
        samples.at(index) = surface.row(fractionOf(index, rows) * static_cast<float>(lathe.rings));
    }
    // Steps of five visit every wedge, and far-apart ones first.
    for (int step = 0; step < wedges && !meetsAnother_; ++step) {
        const auto wedge = static_cast<float>(5 * step % wedges);
        Hull hull{{}, margin, true};
        for (int index = 0; index < rows * columns; ++index) {
            hull.points.push_back(
                surface.point(samples.at(index / columns),
                              (wedge + fractionOf(index % columns, columns)) / static_cast<float>(wedges)));
        }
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

bool Body::meets(const Hull& hull) const {
    return overlap(bounds_, hull.bounds) && std::ranges::any_of(hulls_, [&](const Hull& own) {
               return (own.isHead || hull.isHead) && !areApart(hull, own);
           });
}

} // namespace understory
