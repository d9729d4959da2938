#pragma once

#include "generator/core/curve.h"

#include <span>

namespace understory {

/// A line of two or more points, addressed by the share of its length.
class Polyline {
public:
    explicit Polyline(std::vector<vec2> points);

    [[nodiscard]] float length() const { return lengths_.total(); }
    [[nodiscard]] vec2 at(float share) const;
    [[nodiscard]] vec2 directionAt(float share) const;

private:
    std::vector<vec2> points_;
    RunningTotal lengths_;
};

float distanceToSegment(vec2 point, vec2 from, vec2 to);

/// Drops points while the line stays within `tolerance` of them (Douglas and Peucker 1973).
std::vector<vec2> simplified(std::span<const vec2> points, float tolerance);

} // namespace understory
