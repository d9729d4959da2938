#pragma once

#include "generator/core/param.h"

namespace understory {

/// An upright cylinder on the ground. A wide one is a wall.
struct Obstacle {
    float distance = 4.0f;
    float azimuth = 90.0f;
    float radius = 0.0f;
    float height = 10.0f;

    [[nodiscard]] bool holds(const vec3& point, float margin = 0.0f) const {
        return radius > 0.0f && point.y < height && glm::length(outwardTo(point)) < radius + margin;
    }
    /// The nearest point on its top, or `margin` away from its side, for a point that it holds. Others stay where they
    /// are.
    [[nodiscard]] vec3 expelled(const vec3& point, float margin) const;

private:
    [[nodiscard]] vec3 outwardTo(const vec3& point) const;
};

/// Where a plant has grown up.
struct Site {
    float crowding = 0.0f;
    float lean = 0.0f;
    float prevailingWind = 0.0f;
    float heading = 90.0f;
    Obstacle obstacle{};

    [[nodiscard]] vec3 downwind() const;
};

/// Crowding only matters to a tree.
Params paramsOf(Site& site, bool isTree);

} // namespace understory
