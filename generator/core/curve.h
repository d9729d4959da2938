#pragma once

#include "generator/core/math.h"

#include <vector>

namespace understory {

/// A function of x from 0 to 1, smooth and never overshooting its points. With no points it is 1.
struct Curve {
    std::vector<vec2> points; ///< In rising x.

    float operator()(float x) const { return points.empty() ? 1.0f : interpolate(x); }
    bool operator==(const Curve&) const = default;

private:
    [[nodiscard]] float interpolate(float x) const;
};

/// A smooth line in the plane that may double back, such as a cap's section or a leaf's margin.
struct Path {
    std::vector<vec2> points; ///< At least two.

    /// Each span between points takes an equal share of `t`, so points attract detail.
    [[nodiscard]] vec2 at(float t) const;
    bool operator==(const Path&) const = default;
};

/// Finds places on a sampled line by the running total of some measure, such as length or area.
class RunningTotal {
public:
    void add(float amount) { totals_.push_back(totals_.back() + amount); }
    [[nodiscard]] float total() const { return totals_.back(); }
    /// Where, from 0 to 1 over the added samples, the total reaches `share` of the whole.
    [[nodiscard]] float placeOf(float share) const;

private:
    std::vector<float> totals_{0.0f};
};

} // namespace understory
