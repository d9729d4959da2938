#include "generator/core/curve.h"

#include <algorithm>

namespace understory {
namespace {

template <class T>
T hermite(const T& from, const T& fromSlope, const T& to, const T& toSlope, float t) {
    const T step = to - from;
    return from +
           t * (fromSlope + t * (3.0f * step - 2.0f * fromSlope - toSlope + t * (fromSlope + toSlope - 2.0f * step)));
}

float secant(const vec2& from, const vec2& to) { return (to.y - from.y) / (to.x - from.x); }

// Fritsch and Butland 1984: the harmonic mean keeps each span monotone.
float monotoneSlope(float before, float after) {
    return before * after > 0.0f ? 2.0f * before * after / (before + after) : 0.0f;
}

// Half-lengths are capped by the shorter span, so that unevenly spaced points make no loops.
vec2 pathTangent(const std::vector<vec2>& points, std::size_t index) {
    if (index == 0) {
        return points[1] - points[0];
    }
    const vec2 before = points[index] - points[index - 1];
    if (index + 1 == points.size()) {
        return before;
    }
    const vec2 after = points[index + 1] - points[index];
    const float lengthBefore = glm::length(before);
    const float lengthAfter = glm::length(after);
    const float sum = lengthBefore + lengthAfter;
    if (lengthBefore * lengthAfter <= 0.0f) {
        return vec2(0.0f);
    }
    return (before * lengthAfter + after * lengthBefore) / sum;
}

} // namespace

float Curve::interpolate(float x) const {
    if (x <= points.front().x) {
        return points.front().y;
    }
    if (x >= points.back().x) {
        return points.back().y;
    }
    const auto to = std::ranges::upper_bound(points, x, {}, [](const vec2& point) { return point.x; });
    const auto from = to - 1;
    const float width = to->x - from->x;
    const float slope = secant(*from, *to);
    const float fromSlope = from == points.begin() ? slope : monotoneSlope(secant(*(from - 1), *from), slope);
    const float toSlope = to + 1 == points.end() ? slope : monotoneSlope(slope, secant(*to, *(to + 1)));
    return hermite(from->y, fromSlope * width, to->y, toSlope * width, (x - from->x) / width);
}

vec2 Path::at(float t) const {
    const float place = glm::clamp(t, 0.0f, 1.0f) * static_cast<float>(points.size() - 1);
    const std::size_t span = std::min(static_cast<std::size_t>(place), points.size() - 2);
    return hermite(points[span], pathTangent(points, span), points[span + 1], pathTangent(points, span + 1),
                   place - static_cast<float>(span));
}

float RunningTotal::placeOf(float share) const {
    const float wanted = share * total();
    const auto to = std::lower_bound(totals_.begin() + 1, totals_.end() - 1, wanted);
    const float from = *(to - 1);
    const float within = *to > from ? glm::clamp((wanted - from) / (*to - from), 0.0f, 1.0f) : 0.0f;
    return (static_cast<float>(to - totals_.begin() - 1) + within) / static_cast<float>(totals_.size() - 1);
}

} // namespace understory
