#include "generator/leaf/polyline.h"

#include <algorithm>

namespace understory {

Polyline::Polyline(std::vector<vec2> points) : points_(std::move(points)) {
    for (std::size_t index = 1; index < points_.size(); ++index) {
        lengths_.add(glm::distance(points_[index - 1], points_[index]));
    }
}

vec2 Polyline::at(float share) const {
    const float place = lengths_.placeOf(share) * static_cast<float>(points_.size() - 1);
    const std::size_t from = std::min(static_cast<std::size_t>(place), points_.size() - 2);
    return glm::mix(points_[from], points_[from + 1], place - static_cast<float>(from));
}

vec2 Polyline::directionAt(float share) const {
    return normalizeOr(at(std::min(share + 0.02f, 1.0f)) - at(std::max(share - 0.02f, 0.0f)), vec2(0.0f, 1.0f));
}

float distanceToSegment(vec2 point, vec2 from, vec2 to) {
    const vec2 step = to - from;
    const float t = glm::clamp(glm::dot(point - from, step) / std::max(glm::dot(step, step), 1e-20f), 0.0f, 1.0f);
    return glm::distance(point, from + step * t);
}

std::vector<vec2> simplified(std::span<const vec2> points, float tolerance) {
    std::vector<vec2> kept{points.front()};
    std::vector<std::size_t> ends{points.size() - 1};
    for (std::size_t start = 0; !ends.empty();) {
        const std::size_t end = ends.back();
        std::size_t furthest = start;
        float greatest = tolerance;
        for (std::size_t index = start + 1; index < end; ++index) {
            if (const float error = distanceToSegment(points[index], points[start], points[end]); error > greatest) {
                greatest = error;
                furthest = index;
            }
        }
        if (furthest != start) {
            ends.push_back(furthest);
        } else {
            kept.push_back(points[end]);
            start = end;
            ends.pop_back();
        }
    }
    return kept;
}

} // namespace understory
